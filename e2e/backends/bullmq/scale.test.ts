import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HOUR, jobsOf } from '../../support/drivers/index.ts';
import { openApp } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { callCount } from '../../support/keyspace.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';

const redis = await redisForFile();

/** Fills the waiting list inside Redis, which takes seconds where a client would take a minute. */
async function addWaiting(count) {
  const script = `
    for id = ARGV[1], ARGV[2] do
      redis.call('HSET', 'bull:q:w' .. id, 'name', 'job', 'data', '{}', 'opts', '{}', 'timestamp', ARGV[3])
      redis.call('LPUSH', 'bull:q:wait', 'w' .. id)
    end`;
  for (let from = 0; from < count; from += 50_000) {
    await redis.client.eval(script, 0, from, Math.min(from + 50_000, count) - 1, Date.now() - HOUR);
  }
}

test('a drain of 25,000 beside a live producer takes exactly what it counted, in short scripts', async () => {
  const app = await openApp(redis, 'q');
  await addWaiting(25_000);
  const inspector = openInspector(redis);
  await inspector.queue('q');
  const producer = { added: 0, stopped: false };
  const producing = (async () => {
    while (!producer.stopped) await Promise.all([app.add(`live-${producer.added++}`), sleep(5)]);
  })();

  const { count, before } = await inspector.preview('q', { action: 'drain' });
  const scripts = await callCount(redis.client, 'evalsha');
  const operation = await inspector.act('q', { action: 'drain', before, keepCopy: false });
  producer.stopped = true;
  await producing;

  expect(count).toBeGreaterThanOrEqual(25_000);
  expect(operation).toMatchObject({ status: 'done', counts: { requested: count, applied: count } });
  expect((await callCount(redis.client, 'evalsha')) - scripts).toBeGreaterThan(250);
  expect(await redis.client.llen(app.key('wait'))).toBe(25_000 + producer.added - count);
  expect(await redis.client.exists(app.key('w0'), app.key('w24999'))).toBe(0);
});

test('a job in the middle of a long list is found, and removed only where that cannot stall Redis', async () => {
  await openApp(redis, 'q');
  await addWaiting(250_000);
  const inspector = openInspector(redis);

  expect((await inspector.detail('q', 'w125000')).state).toBe('waiting');
  const operation = await inspector.act('q', {
    action: 'remove',
    state: 'waiting',
    ids: ['w90000', 'w125000', 'w249000'],
  });
  expect((await inspector.outcomes(operation)).map(({ reason }) => reason)).toEqual([null, 'too-deep', null]);
});

test('5,000 jobs that a worker fails again at once are each retried exactly once', async () => {
  const app = await openApp(redis, 'q');
  await bullmqDriver.add(redis.client, 'q', 'failed', jobsOf(5000));
  const inspector = openInspector(redis);
  const rows = await inspector.rows('q', 'failed');
  const runs = new Map();
  app.work(
    async ({ id }) => {
      runs.set(id, (runs.get(id) ?? 0) + 1);
      throw new Error('Still broken');
    },
    { concurrency: 100 },
  );

  for (let from = 0; from < rows.length; from += 500) {
    const command = {
      action: 'retry',
      state: 'failed',
      refs: rows.slice(from, from + 500).map(({ ref }) => ref),
    };
    expect((await inspector.act('q', command)).counts.applied).toBe(500);
    expect((await inspector.act('q', command)).counts.applied).toBe(0);
  }
  await expect.poll(() => app.queue.getFailedCount(), { timeout: 100_000 }).toBe(5000);
  expect([runs.size, Math.max(...runs.values())]).toEqual([5000, 1]);
});
