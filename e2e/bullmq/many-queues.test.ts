import { expect, onTestFinished, test } from 'vitest';
import { jobsOf } from '../conformance/drivers.ts';
import { openApp } from '../support/bullmq.ts';
import { openInspector, redisForFile } from '../support/inspector.ts';
import { callCount } from '../support/keyspace.ts';
import { bullmqDriver } from './driver.ts';

const redis = await redisForFile();

test('among many queues, those at rest are not sampled, and yet each change shows', async () => {
  for (let index = 0; index < 200; index++)
    await bullmqDriver.add(redis.client, `idle-${index}`, 'failed', jobsOf(1));
  const app = await openApp(redis, 'q');
  const { core, queues } = openInspector(redis);
  await queues();
  const watching = new AbortController();
  onTestFinished(() => watching.abort());
  let beats = 0;
  core.sampler.watch(() => beats++, watching.signal);
  const shown = () => core.sampler.lastSeen(id);
  const { id } = (await queues()).find(({ name }) => name === 'q');

  const [sizesRead, from] = [await callCount(redis.client, 'zcard'), beats];
  await expect.poll(() => beats).toBeGreaterThan(from + 1);
  expect((await callCount(redis.client, 'zcard')) - sizesRead).toBeLessThan(200);

  for (const [change, expected] of [
    [() => app.add('a', { delay: 3_600_000 }), { counts: { delayed: 1 } }],
    [() => app.queue.drain(true), { counts: { delayed: 0 } }],
    [() => app.queue.pause(), { paused: true }],
    [() => app.work(async () => {}), { workers: 1, stale: false }],
  ]) {
    await change();
    await expect.poll(shown).toMatchObject(expected);
  }
});
