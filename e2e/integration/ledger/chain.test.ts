import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { exportLedger } from '../../../server/src/services/ledger/export.ts';
import { canAccess, everyQueue as scope } from '../../../server/src/services/permissions/scope.ts';
import { schema } from '../../../server/src/storage/ledger/schema.ts';
import { Task } from '../../../server/src/services/tasks/task.ts';
import { openDatabase } from '../../../server/src/storage/sqlite/database.ts';
import { openDataFolder } from '../../support/console.ts';
import { temporaryFolder } from '../../support/inspector.ts';

const intent = {
  actor: { id: 'dana', ip: null, via: 'api' },
  action: 'remove',
  queue: { id: 'id-q', name: 'q' },
  state: 'failed',
  reason: '=1+1 \ud800 \0',
  settings: {},
  requested: 0,
};

/** Three entries of four steps each: opened, batch, outcomes and closed. */
async function filledLedger() {
  const dataDir = temporaryFolder();
  const logged = [];
  const { ledger, ledgerChecks, close } = openDataFolder(dataDir, { info: (line) => logged.push(line) });
  const db = openDatabase(dataDir, schema);
  onTestFinished(() => close().then(() => void db.close()));

  const open = (given = intent, id = randomUUID()) => ledger.open(id, given, new Task());

  async function record(ids = ['a', 'b']) {
    const id = randomUUID();
    const entry = await open(intent, id);
    const outcomes = ids.map((job) =>
      job === 'b' ? { outcome: 'skipped', reason: 'changed' } : { outcome: 'applied' },
    );
    await entry.recordOutcomes(await entry.recordBatch('failed', ids), outcomes);
    await entry.close('done');
    return id;
  }

  function tamper(sql) {
    const triggers = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'trigger'`).pluck().all();
    db.exec(
      `PRAGMA foreign_keys = OFF; ${triggers.map((name) => `DROP TRIGGER ${String(name)};`).join('')} ${sql}`,
    );
  }

  const verify = (head?) => ledgerChecks.verify(head);
  const ids = [await record(), await record(), await record()];
  return { ledger, audit: ledger.audit, db, logged, open, record, tamper, verify, ids };
}

const insertEntry = (seq) =>
  `INSERT INTO operations (seq, id, at, actor_id, actor_via, action, settings) VALUES (${seq}, 'x', 0, 'x', 'api', 'pause', '{}')`;
const copyStep = (seq) =>
  `INSERT INTO steps SELECT ${seq}, operation, prior_operation, at, kind, status, tally, body, hash FROM steps WHERE seq = 8`;
const deleteEntry = (seq) =>
  `DELETE FROM operations WHERE seq = ${seq}; DELETE FROM steps WHERE operation = ${seq}; DELETE FROM operations_by_job WHERE operation = ${seq}`;

test('odd text and repeated ids verify, and so does each head in the log', async () => {
  const { audit, logged, record, verify } = await filledLedger();
  await record(['twin', 'twin', '007', '7', 'nul\0a', 'nul\0b', '\ud800', '"']);
  expect(await verify()).toMatchObject({ status: 'intact', entries: 4, head: await audit.head() });
  expect(logged.slice(0, 2)).toMatchObject([{ entry: { status: 'running' } }, { entry: { status: 'done' } }]);
  for (const [seq, hash] of logged.map(({ head }) => head.split(':'))) {
    expect((await verify({ seq: Number(seq), hash })).status).toBe('intact');
  }
});

test.each([
  ['an outcome is changed', `UPDATE steps SET body = '{"batch":6,"except":{}}' WHERE seq = 7`, 'changed', 2],
  [
    'steps swap',
    'UPDATE steps SET seq = -seq WHERE seq IN (6, 7); UPDATE steps SET seq = 13 + seq WHERE seq < 0',
    'changed',
    2,
  ],
  ['an entry is deleted', deleteEntry(2), 'missing', 2],
  ['the first entry is deleted', deleteEntry(1), 'missing', 1],
  ['an entry’s own row is deleted', 'DELETE FROM operations WHERE seq = 2', 'missing', 2],
  ['a closing step is deleted', 'DELETE FROM steps WHERE seq = 8', 'missing', 2],
  ['an entry is added', insertEntry(4), 'inserted', 4],
  ['an entry is put first', insertEntry(0), 'inserted', 0],
  ['a step is added', copyStep(13), 'changed', 2],
  ['a step is put first', copyStep(0), 'inserted', 2],
  ['a job is unindexed', `DELETE FROM operations_by_job WHERE operation = 2 AND job_id = 'a'`, 'changed', 2],
  [
    'a job is renamed',
    `UPDATE operations_by_job SET job_id = 'z' WHERE step = 6 AND job_id = 'a'`,
    'changed',
    2,
  ],
  ['a job is moved', `UPDATE operations_by_job SET operation = 1 WHERE step = 6`, 'changed', 2],
  ['a job is added', `INSERT INTO operations_by_job VALUES ('z', 2, 5, 0)`, 'changed', 2],
  ['a job is added with no step', `INSERT INTO operations_by_job VALUES ('z', 2, 99, 0)`, 'inserted', 2],
])('verify names the entry when %s', async (_case, sql, kind, number) => {
  const { tamper, verify } = await filledLedger();
  tamper(sql);
  expect(await verify()).toMatchObject({ status: 'damaged', damage: { kind, entry: { number } } });
});

test.each(['operations', 'steps'])('every column of %s is covered', async (table) => {
  const { db, tamper, verify } = await filledLedger();
  for (const { name, type } of db.pragma(`table_info(${table})`).filter(({ pk }) => !pk)) {
    const before = db.prepare(`SELECT ${name} FROM ${table} WHERE seq = 2`).pluck().get();
    // Its lone surrogate could not be put back, so it is changed last.
    if (name === 'reason') continue;
    tamper(`UPDATE ${table} SET ${name} = ${type === 'TEXT' ? `'x'` : 3} WHERE seq = 2`);
    expect([name, (await verify()).status]).toEqual([name, 'damaged']);
    db.prepare(`UPDATE ${table} SET ${name} = ? WHERE seq = 2`).run(before);
    expect((await verify()).status).toBe('intact');
  }
  tamper(`UPDATE operations SET reason = 'x'`);
  expect((await verify()).damage.entry.number).toBe(1);
});

test('a cut-off tail shows against the kept head and a given one, also once the chain has grown again', async () => {
  const { audit, record, tamper, verify } = await filledLedger();
  const head = await audit.head();
  tamper(deleteEntry(3));
  expect((await verify()).damage).toMatchObject({ kind: 'cut_off', step: 9 });
  expect((await verify(head)).damage).toMatchObject({ kind: 'cut_off', step: 9 });
  await record();
  await record();
  expect((await verify()).damage).toMatchObject({ kind: 'rewritten', step: 12 });
  expect((await verify(head)).damage).toMatchObject({ kind: 'rewritten', step: 12 });
});

test('writes during a check are not taken for damage', async () => {
  const { record, verify } = await filledLedger();
  let isChecking = true;
  const check = verify().finally(() => (isChecking = false));
  let written = 0;
  for (; isChecking; written++) await record().then(() => nextTurn());
  expect(written).toBeGreaterThan(0);
  expect(await check).toMatchObject({ status: 'intact' });
});

test('a step that is rolled back is never logged', async () => {
  const { db, ledger, logged, open } = await filledLedger();
  const entry = await open();
  db.exec(`CREATE TRIGGER broken BEFORE DELETE ON running BEGIN SELECT RAISE(ABORT, 'disk is full'); END`);
  logged.length = 0;
  await expect(entry.close('done')).rejects.toThrow('disk is full');
  db.exec('DROP TRIGGER broken');
  await ledger.deny(intent, { code: 'forbidden', message: 'No.' });
  expect(logged).toMatchObject([{ entry: { status: 'denied' } }]);
});

test('an entry that recovery has closed takes no more steps from its old holder', async () => {
  const { audit, ledger, open } = await filledLedger();
  const entry = await open();
  const batch = await entry.recordBatch('failed', ['c']);
  await ledger.closeAbandoned();
  const head = await audit.head();

  await expect(entry.recordOutcomes(batch, [{ outcome: 'applied' }])).rejects.toThrow('has been closed');
  expect(await audit.head()).toEqual(head);
  expect((await audit.list({ scope, limit: 1 })).entries).toMatchObject([
    { status: 'interrupted', counts: { unknown: 1 } },
  ]);
});

test('an entry that closes with a batch in flight has its jobs as unknown', async () => {
  const { audit, open } = await filledLedger();
  const entry = await open();
  await entry.recordBatch('failed', ['c', 'd']);
  await entry.close('failed');
  expect((await audit.list({ scope, limit: 1 })).entries).toMatchObject([
    { status: 'failed', counts: { unknown: 2 } },
  ]);
});

test('steps that are written at once all count', async () => {
  const { audit, open } = await filledLedger();
  const entry = await open();
  const batch = await entry.recordBatch('failed', ['c']);
  await Promise.all([entry.recordOutcomes(batch, [{ outcome: 'applied' }]), entry.recordStop(intent.actor)]);
  expect((await audit.list({ scope, limit: 1 })).entries[0].counts.applied).toBe(1);
});

test('the ledger reads a queue pattern as everything else does', async () => {
  const { audit, ledger } = await filledLedger();
  const text = fc.string({ unit: fc.constantFrom('a', 'A', '*', '?', '[', ']', '^', 'é'), maxLength: 3 });
  const names = ['q', 'q', 'q', ...fc.sample(text, { seed: 1, numRuns: 150 })];
  for (const name of names.slice(3)) await ledger.deny({ ...intent, queue: { id: name, name } }, {});
  for (const pattern of fc.sample(text, { seed: 2, numRuns: 300 })) {
    const limited = { queues: [pattern] };
    const { entries } = await audit.list({ scope: limited, limit: 200 });
    expect(entries.map(({ queue }) => queue.name).toReversed()).toEqual(
      names.filter((name) => canAccess(limited, { name })),
    );
  }
});

test('a job’s history has its own outcome, which is unknown while its batch is in flight', async () => {
  const { audit, open } = await filledLedger();
  await (await open()).recordBatch('failed', ['b']);
  expect((await audit.readJobHistory({ scope, jobId: 'b', limit: 2 })).events).toMatchObject([
    { job: { outcome: 'unknown' } },
    { job: { outcome: 'skipped', reason: 'changed' } },
  ]);
  expect((await audit.readJobHistory({ scope, jobId: 'b', queue: 'other', limit: 2 })).events).toEqual([]);
});

test('a job is found on every partition of the index', async () => {
  const { audit, db, ids, record, verify } = await filledLedger();
  const crowd = Array.from({ length: 999 }, (_, index) => `job-${index}`);
  const later = [];
  while (later.length < 7) later.push(await record([...crowd, 'a']));
  expect(db.prepare('SELECT DISTINCT shelf FROM operations_by_job').pluck().all()).toEqual([0, 1, 2]);
  const { events } = await audit.readJobHistory({ scope, jobId: 'a', limit: 20 });
  expect(events.map(({ operation }) => operation.id)).toEqual([...ids, ...later].toReversed());
  expect((await verify()).status).toBe('intact');
});

test('an export holds the ledger as it stood at its head, and no formula', async () => {
  const { audit, ids, record } = await filledLedger();
  const head = await audit.head();
  await record();
  const lines = async (query) =>
    (await text(exportLedger(audit, { scope, ...query }, head))).trim().split('\n');

  expect((await lines({ format: 'jsonl' })).map((line) => JSON.parse(line))).toMatchObject(
    ids.toReversed().map((id) => ({ id, head: `12:${head.hash}` })),
  );
  const [, ...rows] = await lines({ format: 'csv', jobs: true, jobId: 'b' });
  expect(rows).toEqual(
    ids.map(() => expect.stringMatching(/,'=1\+1.*,b,failed,skipped,changed,,12:\w{64}$/)),
  );
});
