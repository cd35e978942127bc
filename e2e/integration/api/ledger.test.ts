import { expect, onTestFinished, test } from 'vitest';
import { schema } from '../../../server/src/storage/ledger/schema.ts';
import { openDatabase } from '../../../server/src/storage/sqlite/database.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { consoleForTest, signedInClient } from '../../support/api.ts';
import { admin, idsOf, openInspector, redisForFile, temporaryFolder } from '../../support/inspector.ts';
import { readKeyspace } from '../../support/keyspace.ts';

const redis = await redisForFile();

const add = (role, jobs, queue = 'q') => bullmqDriver.add(redis.client, queue, role, jobs);

function openLedgerFile(dataDir) {
  const db = openDatabase(dataDir, schema);
  onTestFinished(() => db.close());
  return db;
}

const failInserts = (db, table, when = 'TRUE') =>
  db.exec(
    `CREATE TRIGGER broken BEFORE INSERT ON ${table} WHEN ${when} BEGIN SELECT RAISE(ABORT, 'disk is full'); END`,
  );

test.each([
  ['locked', (db) => db.exec('BEGIN IMMEDIATE')],
  ['full', (db) => failInserts(db, 'operations')],
])('with a ledger that is %s, Redis is not touched', async (_fault, breakLedger) => {
  await add('failed', jobsOf(2));
  const inspector = openInspector(redis);
  const before = await readKeyspace(redis.client);
  breakLedger(openLedgerFile(inspector.dataDir));

  for (const command of [{ action: 'pause' }, { action: 'clean', state: 'failed' }]) {
    await expect(inspector.act('q', command)).rejects.toMatchObject({ code: 'ledger_unavailable' });
  }
  expect(await readKeyspace(redis.client)).toEqual(before);
});

test.each([
  ['batch', { applied: 1000, unknown: 0 }, 2000],
  ['outcomes', { applied: 1000, unknown: 1000 }, 1000],
])(
  'a ledger that fails at its second %s step ends the sweep, and the entry says what is known',
  async (kind, counts, left) => {
    await add('failed', jobsOf(3000));
    const inspector = openInspector(redis);
    const db = openLedgerFile(inspector.dataDir);
    failInserts(db, 'steps', `NEW.kind = '${kind}' AND EXISTS (SELECT 1 FROM steps WHERE kind = 'outcomes')`);
    const { id } = await inspector.start('q', { action: 'clean', state: 'failed' });
    await inspector.finished({ id });
    db.exec('DROP TRIGGER broken');

    const restarted = openInspector(redis, { dataDir: inspector.dataDir });
    expect(await restarted.operation(id)).toMatchObject({ status: 'interrupted', counts });
    expect(await redis.client.zcard('bull:q:failed')).toBe(left);
  },
);

test.each(['SIGKILL', 'SIGTERM'])(
  'after %s in a drain, the entry is interrupted, accounts for every job and is not replayed',
  async (signal) => {
    await add('waiting', jobsOf(100_000));
    const dataDir = temporaryFolder();
    const first = await consoleForTest({ redisUrl: redis.url, dataDir });
    const api = await signedInClient(first);
    const {
      body: { id },
    } = await api.post('/operations', { queue: await api.queueId('q'), action: 'drain' });
    await expect
      .poll(() => redis.client.llen('bull:q:wait'), { interval: 1, timeout: 100_000 })
      .toBeLessThan(100_000);
    await first.close(signal);

    const { status, counts } = await openInspector(redis, { dataDir }).operation(id);
    const removed = 100_000 - (await redis.client.llen('bull:q:wait'));
    expect(status).toBe('interrupted');
    expect(counts.unknown).toBeLessThanOrEqual(signal === 'SIGTERM' ? 0 : 1000);
    expect(removed).toBeGreaterThanOrEqual(counts.applied);
    expect(removed).toBeLessThanOrEqual(counts.applied + counts.unknown);
  },
);

test('a repeated idempotency key answers the first operation, for that user alone', async () => {
  await add('waiting', jobsOf(1));
  const inspector = openInspector(redis);
  await inspector.queue('q');
  const pause = { action: 'pause', idempotencyKey: 'incident-7' };

  const [first, twin] = await Promise.all([inspector.act('q', pause), inspector.act('q', pause)]);
  await inspector.act('q', { action: 'resume' });
  expect([twin.id, (await inspector.act('q', pause)).id]).toEqual([first.id, first.id]);
  expect((await inspector.queue('q')).paused).toBe(false);
  expect((await inspector.act('q', pause, { ...admin, id: 'another' })).id).not.toBe(first.id);
});

test('the audit filters by queue, actor, action, job and time, and pages newest first', async () => {
  await add('failed', jobsOf(2), 'a');
  await add('failed', jobsOf(2), 'b');
  const inspector = openInspector(redis);
  const retry = await inspector.act('a', { action: 'retry', state: 'failed', ids: ['job-0'] });
  const clean = await inspector.act('b', { action: 'clean', state: 'failed' }, { ...admin, id: "o'brien" });
  const pause = await inspector.act('a', { action: 'pause', state: 'waiting' });
  const list = (query) => inspector.audit({ limit: 50, ...query });

  expect((await list({ queue: 'a' })).entries).toEqual([pause, retry]);
  expect((await list({ queue: clean.queue.id })).entries).toEqual([clean]);
  expect((await list({ actor: "o'brien" })).entries).toEqual([clean]);
  expect((await list({ action: 'pause' })).entries).toMatchObject([{ state: 'waiting' }]);
  expect((await list({ jobId: 'job-0' })).entries).toEqual([clean, retry]);
  expect((await list({ from: clean.at, to: clean.at })).entries).toEqual([clean]);
  expect(await list({ cursor: (await list({ limit: 2 })).nextCursor })).toEqual({
    entries: [retry],
    nextCursor: null,
  });
});

test('outcomes page across batches, and filter to the skipped ones', async () => {
  const jobs = jobsOf(2100);
  await add('failed', jobs);
  const inspector = openInspector(redis);
  const command = { action: 'clean', state: 'failed' };
  const { before } = await inspector.preview('q', command);
  await bullmqDriver.failAgain(redis.client, 'q', 'job-1500');
  const operation = await inspector.act('q', { ...command, before });

  const seen = [];
  let cursor;
  do {
    const page = await inspector.core.audit.outcomes(operation.id, { scope: admin, limit: 170, cursor });
    seen.push(...idsOf(page.jobs));
    cursor = page.nextCursor;
  } while (cursor);
  expect(seen).toEqual(idsOf(jobs));
  expect(await inspector.outcomes(operation, { outcome: 'skipped' })).toEqual([
    { id: 'job-1500', state: 'failed', outcome: 'skipped', reason: 'changed', detail: null },
  ]);
});

test('what is written cannot be updated or deleted', async () => {
  await add('failed', jobsOf(1));
  const inspector = openInspector(redis);
  await inspector.act('q', { action: 'clean', state: 'failed' });
  const db = openLedgerFile(inspector.dataDir);

  for (const change of [
    "UPDATE operations SET actor_id = 'x'",
    'UPDATE steps SET at = 0',
    'DELETE FROM steps',
    'DELETE FROM operations_by_job',
  ]) {
    expect(() => db.exec(change)).toThrow('append-only');
  }
});
