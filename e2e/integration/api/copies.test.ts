import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { schema } from '../../../server/src/storage/copies/schema.ts';
import { openDatabase } from '../../../server/src/storage/sqlite/database.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { consoleForTest, signedInClient } from '../../support/api.ts';
import { admin, openInspector, redisForFile, temporaryFolder } from '../../support/inspector.ts';

const redis = await redisForFile();

const add = (role, jobs) => bullmqDriver.add(redis.client, 'q', role, jobs);
const clean = { action: 'clean', state: 'failed' };

function filesHolding(folder, text) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(text));
}

test('an expired copy is in no file of the data folder', async () => {
  await add('failed', jobsOf(3, { payload: '["card-4242"]' }));
  const dataDir = temporaryFolder();
  const first = openInspector(redis, { dataDir, undoHours: 0.0005 });
  const { id } = await first.act('q', clean);
  expect(filesHolding(dataDir, 'card-4242')).toHaveLength(1);

  await expect.poll(async () => (await first.followUps(id)).undo).toBeNull();
  const second = openInspector(redis, { dataDir });
  await expect.poll(() => filesHolding(dataDir, 'card-4242')).toEqual([]);
  expect((await second.act('q', { action: 'undo', operation: id })).error.code).toBe('conflict');
});

test('copies of format version 2 are put back', async () => {
  await add('failed', jobsOf(3));
  const inspector = openInspector(redis);
  const { id } = await inspector.act('q', clean);
  const folder = join(inspector.dataDir, 'copies');
  const [file] = readdirSync(folder);
  // Version 3 only added this table.
  const db = openDatabase(folder, { ...schema, name: basename(file, '.sqlite') });
  db.exec('DROP TABLE held; PRAGMA user_version = 2');
  db.close();

  expect((await inspector.act('q', { action: 'undo', operation: id })).counts.applied).toBe(3);
  expect(await inspector.rows('q', 'failed')).toHaveLength(3);
});

test('copies that would not fit are announced, and nothing is deleted unless they are declined', async () => {
  await add('failed', jobsOf(30, { payload: `["${'x'.repeat(100_000)}"]` }));
  const inspector = openInspector(redis, { undoMegabytes: 1 });

  expect((await inspector.preview('q', clean)).copy).toMatchObject({ fits: false, roomBytes: 2 ** 20 });
  expect(await inspector.act('q', clean)).toMatchObject({
    error: { code: 'no_room_for_copies' },
    counts: { applied: 0 },
  });
  expect((await inspector.act('q', { ...clean, keepCopy: false })).counts.applied).toBe(30);
});

test('when jobs outgrow the room after their count, every deleted job has its copy', async () => {
  const late = jobsOf(30);
  await add('failed', [...jobsOf(60, { name: 'small', endingAt: 1e12 }), ...late]);
  const inspector = openInspector(redis, { undoMegabytes: 1 });
  const { before } = await inspector.preview('q', clean);
  for (const { id } of late) await redis.client.rpush(`bull:q:${id}:logs`, 'x'.repeat(100_000));
  const cut = await inspector.act('q', { ...clean, before });

  expect(cut).toMatchObject({ status: 'failed', error: { code: 'no_room_for_copies' } });
  expect(cut.counts.applied).toBeGreaterThanOrEqual(60);
  await inspector.act('q', { action: 'undo', operation: cut.id });
  expect(await redis.client.zcard('bull:q:failed')).toBe(90);
});

test.each([
  [
    'logs',
    (key, text) => redis.client.rpush(`${key}:logs`, ...Array(120).fill('a'), ...Array(10).fill(text)),
  ],
  ['children’s results', (key, text) => redis.client.hset(`${key}:processed`, 'child', text.repeat(10))],
  ['stack traces', (key, text) => redis.client.hset(key, 'stacktrace', JSON.stringify([text.repeat(10)]))],
])('%s count towards the room', async (_what, enlarge) => {
  const jobs = jobsOf(12);
  await add('failed', jobs);
  for (const { id } of jobs) await enlarge(`bull:q:${id}`, 'x'.repeat(10_000));
  const { copy } = await openInspector(redis, { undoMegabytes: 1 }).preview('q', clean);
  expect(copy.fits).toBe(false);
  expect(copy.estimatedBytes).toBeLessThan(1_400_000);
});

test('an admin makes room by discarding copies, and the ledger says who did', async () => {
  const payload = `["${'x'.repeat(100_000)}"]`;
  const dataDir = temporaryFolder();
  const env = { QUEUE_INSPECTOR_UNDO_MEGABYTES: '1' };
  await add('failed', jobsOf(7, { payload }));
  const running = await consoleForTest({ redisUrl: redis.url, dataDir, env });
  const [api, operator] = [await signedInClient(running), await signedInClient(running, 'operator')];
  const command = { queue: await api.queueId('q'), ...clean };
  const { id } = (await api.post('/operations', command)).body;
  const followUps = async () => (await api.get(`/operations/${id}/follow-ups`)).body;
  await expect.poll(followUps).toMatchObject({ undo: { count: 7 } });

  await add('failed', jobsOf(7, { name: 'later', payload }));
  expect(await api.post('/operations', command)).toMatchObject({
    status: 507,
    body: { error: { message: expect.stringContaining('an admin discard') } },
  });
  const path = `/operations/${id}/discard-copies`;
  expect(await operator.post(path)).toMatchObject({ status: 403, body: { operation: { status: 'denied' } } });
  expect((await api.post(path, { reason: 'Need the room' })).body).toMatchObject({
    action: 'discard-copies',
    status: 'done',
    actor: { id: 'admin' },
    reason: 'Need the room',
    settings: { operation: id },
    note: 'Discarded the copies of 7 jobs.',
  });

  expect(filesHolding(dataDir, 'x'.repeat(1000))).toEqual([]);
  expect(await followUps()).toMatchObject({ undo: null, followedBy: [{ action: 'discard-copies' }] });
  expect((await api.post(`/operations/${id}/undo`)).status).toBe(409);
  expect((await api.post(path)).status).toBe(409);
  expect((await api.post('/operations', command)).status).toBe(200);
  expect((await api.get('/audit/verification')).body).toMatchObject({ damage: null });
});

test('copies cannot be discarded while their operation or its undo runs', async () => {
  await add('failed', jobsOf(20));
  const inspector = openInspector(redis);
  const refusal = { status: 'denied', error: { code: 'conflict' } };

  const first = await inspector.start('q', { ...clean, ratePerSecond: 0.01 });
  expect(await inspector.core.commands.discardCopies(admin, first.id)).toMatchObject(refusal);
  await inspector.stop(first.id);
  const rest = await inspector.act('q', { action: 'clean', operation: first.id });
  const undo = await inspector.start('q', { action: 'undo', operation: rest.id, ratePerSecond: 0.01 });
  expect(await inspector.core.commands.discardCopies(admin, first.id)).toMatchObject(refusal);

  await inspector.stop(undo.id);
  expect((await inspector.core.commands.discardCopies(admin, first.id)).status).toBe('done');
  expect(readdirSync(join(inspector.dataDir, 'copies'))).toEqual([]);
  expect((await inspector.followUps(undo.id)).remaining).toBeNull();
});

test('a job whose copy cannot be written is not deleted', async () => {
  await add('failed', jobsOf(1));
  const inspector = openInspector(redis);
  await inspector.queues();
  const folder = join(inspector.dataDir, 'copies');
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');

  expect((await inspector.act('q', clean)).error.code).toBe('no_room_for_copies');
  expect(await redis.client.zcard('bull:q:failed')).toBe(1);
  rmSync(folder);
  mkdirSync(folder);
});

test('a removal that was killed reads as interrupted, can be continued, and is undone as one', async () => {
  await add('failed', jobsOf(400));
  const dataDir = temporaryFolder();
  const first = await consoleForTest({ redisUrl: redis.url, dataDir });
  let api = await signedInClient(first);
  const command = {
    queue: await api.queueId('q'),
    action: 'remove',
    state: 'failed',
    all: true,
    ratePerSecond: 10,
  };
  const { id } = (await api.post('/operations', command)).body;
  await expect.poll(() => redis.client.zcard('bull:q:failed')).toBeLessThan(400);
  await first.close('SIGKILL');

  api = await signedInClient(await consoleForTest({ redisUrl: redis.url, dataDir }));
  const ended = async ({ body }) => {
    await expect.poll(async () => (await api.get(`/operations/${body.id}`)).body.status).toBe('done');
    return body.id;
  };
  expect((await api.get(`/operations/${id}`)).body.status).toBe('interrupted');
  const rest = await ended(await api.post(`/operations/${id}/continue`, { ratePerSecond: 10_000 }));
  expect(await redis.client.zcard('bull:q:failed')).toBe(0);

  const undo = await ended(await api.post(`/operations/${rest}/undo`));
  expect((await api.post(`/operations/${undo}/undo`)).status).toBe(409);
  expect(readdirSync(join(dataDir, 'copies'))).toEqual([]);
  expect(await redis.client.zcard('bull:q:failed')).toBe(400);
  expect((await api.get(`/operations/${id}/follow-ups`)).body).toMatchObject({
    remaining: null,
    followedBy: [{ action: 'remove' }, { action: 'undo' }],
  });
});
