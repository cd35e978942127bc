import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { loadSettings } from '../../../server/src/config/settings.ts';
import { drivers, jobsOf } from '../../support/drivers/index.ts';
import { addProcess, addToSet, beat, failure, jobText } from '../../support/drivers/sidekiq-jobs.ts';
import { admin, openInspector, redisForFile } from '../../support/inspector.ts';
import { countCommands } from '../../support/keyspace.ts';

const redis = await redisForFile();

test('with unwatchedSeconds, Redis is left alone until somebody looks', async ({ onTestFinished }) => {
  for (const driver of drivers) await driver.add(redis.client, driver.backend, 'waiting', jobsOf(1));
  const { core, queue } = openInspector(redis, { unwatchedSeconds: 3600 });
  core.keepHistory();
  const { id } = await queue('bullmq');

  async function countWithin(ms) {
    const before = await countCommands(redis.client);
    await sleep(ms);
    return (await countCommands(redis.client)) - before - 1;
  }
  await expect.poll(() => countWithin(2500), { timeout: 60_000 }).toBe(0);

  await drivers[0].add(redis.client, 'bullmq', 'failed', jobsOf(3, { name: 'failed' }));
  const watching = new AbortController();
  onTestFinished(() => watching.abort());
  core.sampler.watch(admin, () => {}, watching.signal);
  await expect.poll(() => core.sampler.lastSeen(id)).toMatchObject({ counts: { failed: 3 }, stale: false });
});

test('with unwatchedSeconds, a failure is followed up until its queue’s runs are counted', async () => {
  await addProcess(redis.client, 'a:1:a');
  await redis.client.hset('a:1:a', 'beat', Date.now() / 1000 - 10);
  await addToSet(redis.client, 'dead', [jobText('first', failure())], Date.now() / 1000);
  const { core, queue } = openInspector(redis, { unwatchedSeconds: 3600 });
  core.keepHistory();
  const { id, verdict } = await queue('q');
  expect(verdict.kind).toBe('unknown');

  // After the first samples of its start.
  await sleep(2500);
  await beat(redis.client, 'a:1:a', { runs: 20, failed: 20 });
  await expect.poll(() => core.sampler.lastSeen(id).verdict.kind, { timeout: 60_000 }).toBe('failing');
});

test.each([
  [{}, { redisShare: 0.25, restMs: undefined }],
  [{ QUEUE_INSPECTOR_REDIS_PERCENT: '10 %' }, { redisShare: 0.1 }],
  [{ QUEUE_INSPECTOR_UNWATCHED_SECONDS: '300' }, { restMs: 300_000 }],
])('%j gives %j', (env, settings) => {
  expect(loadSettings({}, env)).toMatchObject(settings);
});

test.each([
  ['QUEUE_INSPECTOR_REDIS_PERCENT', '0.25'],
  ['QUEUE_INSPECTOR_UNWATCHED_SECONDS', '5m'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => loadSettings({}, { [name]: value })).toThrow(name);
});
