import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bullmqDriver } from '../bullmq/driver.ts';
import { jobsOf } from '../conformance/drivers.ts';
import { consoleForTest, signedInClient } from '../support/api.ts';
import { openInspector, redisForFile, temporaryFolder } from '../support/inspector.ts';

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

  await expect.poll(() => first.core.operations.followUpsOf(id).undo).toBeNull();
  const second = openInspector(redis, { dataDir });
  expect(filesHolding(dataDir, 'card-4242')).toEqual([]);
  expect((await second.act('q', { action: 'undo', operation: id })).error.code).toBe('conflict');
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

test('when the room runs out part-way, every deleted job has its copy', async () => {
  await add('failed', [
    ...jobsOf(60, { name: 'small', endingAt: 1e12 }),
    ...jobsOf(30, { payload: `["${'x'.repeat(100_000)}"]` }),
  ]);
  const inspector = openInspector(redis, { undoMegabytes: 1 });
  const cut = await inspector.act('q', clean);

  expect(cut).toMatchObject({ status: 'failed', error: { code: 'no_room_for_copies' } });
  expect(cut.counts.applied).toBeGreaterThanOrEqual(60);
  await inspector.act('q', { action: 'undo', operation: cut.id });
  expect(await redis.client.zcard('bull:q:failed')).toBe(90);
});

test('a job whose copy cannot be written is not deleted', async () => {
  await add('failed', jobsOf(1));
  const inspector = openInspector(redis);
  const folder = join(inspector.dataDir, 'copies');
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');

  expect((await inspector.act('q', clean)).error.code).toBe('no_room_for_copies');
  expect(await redis.client.zcard('bull:q:failed')).toBe(1);
  rmSync(folder);
  mkdirSync(folder);
});

test('a removal that was killed reads as interrupted, can be continued, and both parts can be undone', async () => {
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

  for (const part of [rest, id]) await ended(await api.post(`/operations/${part}/undo`));
  expect(await redis.client.zcard('bull:q:failed')).toBe(400);
  expect((await api.get(`/operations/${id}/follow-ups`)).body).toMatchObject({
    remaining: null,
    followedBy: [{ action: 'remove' }, { action: 'undo' }],
  });
});
