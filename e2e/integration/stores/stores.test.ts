import { afterAll, describe, expect, test } from 'vitest';
import { LedgerChecks } from '../../../server/src/services/ledger/checks.ts';
import { Tasks } from '../../../server/src/services/tasks/tasks.ts';
import { figures } from '../../../server/src/storage/history/schema.ts';
import { openDatabase } from '../../../server/src/storage/sqlite/database.ts';
import { schema as ledgerSchema } from '../../../server/src/storage/ledger/schema.ts';
import { HOUR } from '../../support/drivers/index.ts';
import { postgresForFile, temporaryFolder } from '../../support/inspector.ts';
import { query } from '../../support/postgres.ts';
import { actor, AWKWARD, labelOf, openStores, writeEntry } from './support.ts';

const postgres = await postgresForFile();

const collect = async (items) => {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
};
const verify = (stores) => new LedgerChecks(stores.ledger, new Tasks(stores.leases)).verify();

const kinds = {
  async SQLite() {
    const dataDir = temporaryFolder(afterAll);
    const run = async (text) => openDatabase(dataDir, ledgerSchema).exec(text).close();
    return { flags: { dataDir }, run, unguard: 'drop trigger steps_no_update' };
  },
  async PostgreSQL() {
    const database = await postgres.createDatabase();
    const run = (text) => query(database, `set search_path = queue_inspector; ${text}`);
    return { flags: { database }, run, unguard: 'drop trigger append_only on steps' };
  },
};

describe.each(Object.keys(kinds))('the stores in %s', async (kind) => {
  const { flags, run, unguard } = await kinds[kind]();
  async function open(more = {}) {
    const stores = openStores({ ...flags, ...more });
    await stores.open();
    return stores;
  }

  test('two processes that write at once make one chain, with no gap for a write that failed or a key that was used', async () => {
    const both = [await open(), await open()];
    const failing = both[0].ledger.write(async (writer) => {
      await writer.createEntry({
        id: 'lost',
        actor,
        action: 'pause',
        queue: null,
        state: null,
        reason: null,
        settings: {},
      });
      throw new Error('It broke');
    });
    await expect(failing).rejects.toThrow('It broke');
    const writes = Array.from({ length: 20 }, (_, at) =>
      writeEntry(both[at % 2], `op-${at}`, { idempotencyKey: `key-${at >> 1}` }),
    );
    const numbers = (await Promise.all(writes)).filter(Boolean).sort((a, b) => a - b);
    expect(numbers).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(await verify(both[1])).toMatchObject({ status: 'intact', entries: 10 });
  });

  test('any text comes back from the ledger as it went in, is found, and verifies', async () => {
    const stores = await open();
    const settings = { selection: `${AWKWARD}\ud800` };
    const seq = await writeEntry(stores, 'awkward', {
      name: AWKWARD,
      ids: [AWKWARD, AWKWARD, '\ud800', 'a'],
      reason: AWKWARD,
      settings,
    });
    const { reader } = stores.ledger;
    const list = async (filter) =>
      (await reader.listEntries(filter, { limit: 50 })).map(({ operation }) => operation.id);

    expect((await reader.findEntry({ id: 'awkward' })).operation).toMatchObject({
      reason: AWKWARD,
      settings,
      queue: { name: AWKWARD },
    });
    for (const filter of [
      { jobId: AWKWARD },
      { queue: AWKWARD },
      { queues: ['a*'], without: 'parts', from: 0.5, to: Infinity },
    ])
      expect(await list(filter)).toEqual(['awkward']);
    expect(await list({ queues: ['ma_l', 'm%', 'ma?l', 'MAIL', '[m]ail'] })).toEqual([]);
    expect(await list({ wasHeld: true })).toEqual([]);
    expect(await reader.listBatchesWithJob(seq, AWKWARD)).toMatchObject([{ outcomes: {} }]);
    expect(await collect(reader.readBatches(seq, { from: 0 }))).toHaveLength(1);
    expect(await verify(stores)).toMatchObject({ status: 'intact' });
  });

  test('the ledger finds follow-ups, parts, pages and the queues of a time', async () => {
    const stores = await open();
    await writeEntry(stores, 'parent', { action: 'clean', parts: ['part'] });
    await writeEntry(stores, 'part', { action: 'clean', settings: { parent: 'parent' } });
    const last = await writeEntry(stores, 'undo', { action: 'undo', settings: { operation: 'part' } });
    const { reader } = stores.ledger;
    const idsOf = async (entries) => (await entries).map(({ operation }) => operation.id);

    expect(await idsOf(reader.listRelated('undo'))).toEqual(['part', 'undo']);
    expect(await idsOf(reader.listEntries({ action: 'clean', without: 'parent' }, { limit: 9 }))).toEqual([
      'part',
    ]);
    expect(await idsOf(reader.listEntries({ status: 'done' }, { limit: 2, before: last }))).toEqual([
      'part',
      'parent',
    ]);
    expect(await reader.findEntries([])).toEqual([]);
    expect(await reader.countEntries({ action: 'clean' })).toBe(2);
    expect(await reader.listQueueIds({ from: 0, to: Date.now() })).toEqual(['q1']);
  });

  test('the ledger refuses a change, and shows one that was forced', async () => {
    const stores = await open();
    const seq = await writeEntry(stores, 'forced');
    const change = `update steps set status = 'failed' where operation = ${seq}`;
    await expect(run(change)).rejects.toThrow('append-only');
    await run(`${unguard}; ${change}`);
    expect((await verify(stores)).damage).toMatchObject({ kind: 'changed', entry: { id: 'forced' } });
  });

  test('one holder at a time has a lease, which shows its progress and passes on a stop', async () => {
    const [one, other] = [(await open()).leases, (await open()).leases];
    const claimOf = (holder) => ({ task: 'sweep', holder, host: 'host', pid: 1 });
    const claimed = await Promise.all(
      [one, other].map((leases, at) => leases.claim(claimOf(`${at}`), HOUR, () => false)),
    );
    expect(claimed.filter(Boolean)).toHaveLength(1);
    const held = claimOf(`${claimed.indexOf(true)}`);

    await other.requestStop('sweep', actor);
    expect(await one.renew(held, HOUR, 7)).toEqual({ stoppedBy: actor });
    expect(await other.findHeld('sweep')).toMatchObject({ progress: 7 });
    await one.renew(held, -1000, 7);
    expect(await other.claim(claimOf('next'), HOUR, () => false)).toBe(true);
    expect(await one.renew(held, HOUR, 8)).toBeUndefined();
    expect(await other.renew(claimOf('next'), HOUR, 0)).toEqual({ stoppedBy: null });
  });

  test('a session ends with its token, and a removed user leaves nothing that lets them in', async () => {
    const { access } = await open();
    const user = { id: 'lee', role: 'operator', queues: ['mail-*'] };
    await access.addAccount({ ...user, passwordHash: 'hash', createdAt: 1 });
    await access.addToken({ ...user, tokenId: 't', createdAt: 1, expiresAt: 100 }, 'token');
    await access.addSession(
      { ...user, digest: 's', tokenId: 't', method: 'token', ip: null, expiresAt: 500 },
      2,
    );
    await access.recordUse({ ...user, method: 'token', lastUsedAt: 3 }, { tokenId: 't', digest: 's' });
    await access.addLink('link', 'lee', 50);

    expect(await access.listSessions(99, 's')).toMatchObject([{ ...user, lastUsedAt: 3 }]);
    expect(await access.listSessions(100)).toEqual([]);
    expect([await access.findLinkUserId('link', 49), await access.findLinkUserId('link', 50)]).toEqual([
      'lee',
      undefined,
    ]);
    await access.removeUser('lee', 4);
    expect(await access.hasUser('lee')).toBe(false);
    expect(await access.listTokens('token')).toMatchObject([{ revokedAt: 4 }]);
  });

  test('a job set is read in order until it expires, and only the latest scans are kept', async () => {
    const { jobSets, scans, plans } = await open();
    const [old, id] = [await jobSets.create(Date.now() + HOUR), await jobSets.create(Date.now() + 2 * HOUR)];
    for (const part of ['a', 'b', 'a']) await jobSets.append(id, part, [{ id: AWKWARD, version: part }]);
    await jobSets.finish({ id, size: 3, bytes: null, cautions: {} });
    await Promise.all([scans.save('old', old, {}), scans.save('new', id, { text: AWKWARD })]);
    const plan = { command: { queue: 'q1' }, before: 5, madeAt: 6, operation: 'op', jobSet: id };
    await plans.add(plan);

    const batches = await collect(jobSets.readBatches(id, { part: 'a', backwards: true }));
    expect(batches).toMatchObject([{ jobs: [{ id: AWKWARD }] }, { number: batches[0].number - 2 }]);
    expect(await plans.list({ queue: 'q1', before: 5 })).toEqual([plan]);
    await scans.keepOnly(1);
    await jobSets.eraseExpired();
    expect([await scans.read('old'), await scans.read('new')]).toEqual([undefined, { text: AWKWARD }]);
    await jobSets.keepUntil(id, 0);
    await jobSets.eraseExpired();
    expect([await jobSets.find(id), await collect(jobSets.readBatches(id))]).toEqual([undefined, []]);
  });

  test('each operation has its own copies, within the room that all share', async () => {
    const { copies } = await open({ undoMegabytes: 1 });
    const address = { identity: 'bull:mail' };
    const bytes = Buffer.from([0, 255, 92]);
    const [mine, theirs] = [
      await copies.openWriter('mine', address, 600_000),
      await copies.openWriter('theirs', address, 0),
    ];
    await expect(copies.openWriter('third', address, 600_000)).rejects.toMatchObject({
      code: 'no_room_for_copies',
    });

    await theirs.hold(
      'failed',
      ['a', 'b'].map((id) => ({ id, bytes })),
    );
    const [deleted, present] = await mine.add(
      'failed',
      ['a', 'b', AWKWARD].map((id) => ({ id, bytes })),
    );
    await mine.settle({ deleted: [deleted], present: [present] });
    await mine.drop(['a']);
    await Promise.all([mine.close(), theirs.close()]);
    const read = (operation) => copies.withSet(operation, (set) => set.readBackFrom(Number.MAX_SAFE_INTEGER));
    expect(await read('mine')).toMatchObject([
      { id: AWKWARD, bytes, inDoubt: true },
      { id: 'a', inDoubt: false },
    ]);
    expect(await copies.find('theirs')).toBeUndefined();

    await copies.withSet('theirs', ({ held }) => held.release(['a'], 'unsure'));
    await copies.erase('mine');
    expect([await read('mine'), await read('theirs')]).toMatchObject([
      undefined,
      [{ id: 'a', isUnsure: true }],
    ]);
    expect(await copies.find('theirs')).toMatchObject({ address, count: 1, unsure: 1 });
    await copies.erase('theirs');
    expect(await copies.readFreeBytes()).toBe(2 ** 20);
  });

  test('a point keeps the highest depth and the mean rate, and thinning spares what it is told to', async () => {
    const { history } = await open();
    await history.saveQueues([labelOf(AWKWARD), labelOf('other', 'q2')], 1);
    const [{ no: queue, label }] = await history.listQueues('q1');
    const blank = Object.fromEntries(figures.map((name) => [name, null]));
    await history.points.add(1000, [
      { ...blank, queue, backlog: 9, oldestAgeMs: 2 ** 40, failedPerSecond: 1000 },
    ]);
    await history.points.add(5000, [{ ...blank, queue, backlog: 4, failedPerSecond: 2001 }]);
    await history.addVerdicts(
      ['failing', 'idle'].map((verdict) => ({ queue, at: 7, kind: verdict, text: '' })),
    );

    expect(label.name).toBe(AWKWARD);
    await history.points.thin(0, 0, 1, [queue]);
    expect(await history.points.list(queue, 0, 0, 2)).toMatchObject([
      { samples: 2, backlog: 9, oldestAgeMs: 2 ** 40, failedPerSecond: 1501, active: null },
    ]);
    expect(await history.points.listPeaks(1, 0, 1)).toEqual([{ queue, backlog: 9, failed: 1501 }]);
    await history.points.thin(1, 0, 1, []);
    expect(await history.points.list(queue, 1, 0, 1)).toEqual([]);
    await history.deleteExpired(8, 0);
    expect(await history.listVerdicts({ queue, from: 0, to: 9 }, 9)).toEqual([
      { at: 7, kind: 'idle', text: '' },
    ]);
    expect(await history.listLastVerdicts(9, ['q1'])).toEqual([{ no: queue, id: 'q1', kind: 'idle' }]);
  });

  test('trails find a job’s runs, and what is dropped no longer counts towards the cap', async () => {
    const { runs } = await open();
    const { no: source } = await runs.openSource(labelOf('mail'));
    const run = {
      source,
      job_id: AWKWARD,
      name: null,
      outcome: 'completed',
      at: 5,
      added_at: null,
      started_at: null,
    };
    const step = {
      source,
      at: 0,
      step_ms: 10_000,
      type: '=send',
      completed: 2,
      failed: 0.5,
      unexplained: 0,
      missed: 0,
      run_ms: null,
      wait_ms: null,
    };
    await runs.write(async ({ trails, steps }) => {
      await trails.addSuccesses([
        run,
        ...Array.from({ length: 1500 }, (_, at) => ({ ...run, job_id: `job-${at}` })),
      ]);
      await trails.addFailures([
        { ...run, outcome: 'failed', error: AWKWARD, is_final: 1, is_kept: 1, discarded_at: null },
      ]);
      await steps.add([step, { ...step, at: 10_000 }]);
      await trails.releaseBefore(source, null, 6);
    });

    expect(await runs.trails.listRuns([source], AWKWARD)).toMatchObject([
      run,
      { error: AWKWARD, discarded_at: 6 },
    ]);
    expect(await runs.steps.listTypes(source, { from: 0.5, to: Infinity })).toEqual([
      { type: '=send', completed: 4, failed: 1, stepMs: 10_000 },
    ]);
    expect(await runs.steps.take({ source, stepMs: 10_000, from: 0, to: 1 })).toEqual([step]);
    expect(await runs.steps.estimateBytes()).toBeGreaterThan(0);
    const { usedBytes } = await runs.measure();
    await runs.write(({ trails }) => trails.dropOldest('successes'));
    expect((await runs.measure()).usedBytes).toBeLessThan(usedBytes - 50_000);
    expect(await runs.trails.readDropped()).toEqual({ successes: 5 });
  });

  test('a retry is unfinished until its results are final', async () => {
    const { results } = await open();
    const progress = (at, isFinal) => ({ mark: { at }, results: { isFinal, errors: [`${AWKWARD}\ud800`] } });
    await results.save('open', progress(10.5, false), [AWKWARD]);
    await results.save('old', progress(1, false), []);
    await results.save('final', progress(10, true), ['a']);
    expect(await results.listUnfinished(5)).toEqual(['open']);
    expect([await results.listEndedJobs('open'), await results.listEndedJobs('final')]).toEqual([
      [AWKWARD],
      [],
    ]);
  });

  test('of two processes that see the same trouble, one opens its alert', async () => {
    const both = [await open(), await open()];
    const openOnce = ({ alerts }, id) =>
      alerts.changeAlerts((known) => (known.length > 0 ? known : [{ id: `${id}` }]));
    await Promise.all(both.map(openOnce));
    const [{ alerts, mutes, notes }] = both;
    await mutes.save({ queue: labelOf('mail'), mute: { until: 5 } });
    await notes.add('q1', { id: 'n', at: 1, by: 'dana', text: AWKWARD });

    expect(await alerts.listAlerts()).toHaveLength(1);
    expect([await mutes.listInForce(4), await mutes.listInForce(5)]).toMatchObject([
      [{ mute: { until: 5 } }],
      [],
    ]);
    expect(await notes.list('q1')).toEqual([{ id: 'n', at: 1, by: 'dana', text: AWKWARD }]);
  });
});
