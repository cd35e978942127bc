// A job that fails for good makes BullMQ trim the older failures, here those of over an hour ago.
import { expect, test } from 'vitest';
import { HOUR, jobsOf } from '../../support/drivers/index.ts';
import { openApp } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';

const redis = await redisForFile();
const retryAll = { action: 'retry', state: 'failed', all: true };

async function withOldFailures(count) {
  const app = await openApp(redis, 'q');
  const jobs = jobsOf(count, { endingAt: Date.now() - 2 * HOUR });
  await bullmqDriver.add(redis.client, 'q', 'failed', jobs);
  const opts = JSON.stringify({ removeOnComplete: true, removeOnFail: { age: 3600 } });
  await redis.client.pipeline(jobs.map(({ id }) => ['hset', app.key(id), 'opts', opts])).exec();
  const inspector = openInspector(redis);
  return { app, inspector, resultsOf: ({ id }) => inspector.results(id) };
}

test('jobs that are trimmed in the middle of a retry are all put back', async () => {
  const { app, inspector, resultsOf } = await withOldFailures(900);
  app.work(() => Promise.reject(new Error('Still broken')), { concurrency: 10 });
  const retry = await inspector.act('q', retryAll);
  await expect.poll(() => resultsOf(retry)).toMatchObject({ isFinal: true });

  expect((await resultsOf(retry)).trimmed).toBe(900 - retry.counts.applied);
  await inspector.act('q', { action: 'undo', operation: retry.id });
  expect(await app.queue.getFailedCount()).toBe(900);
});

test('trimmed jobs can be put back while other retried jobs still wait', async () => {
  const { app, inspector, resultsOf } = await withOldFailures(50);
  const retry = await inspector.start('q', { ...retryAll, canary: 5 });
  await expect.poll(() => app.queue.getWaitingCount()).toBe(5);
  await app.failNext();

  await expect.poll(() => resultsOf(retry)).toMatchObject({ trimmed: 45, pending: 4 });
  expect((await inspector.act('q', { action: 'undo', operation: retry.id })).counts.applied).toBe(45);
});

test('failed jobs that the application has retried meanwhile do not count as trimmed', async () => {
  const { app, inspector, resultsOf } = await withOldFailures(10);
  const retry = await inspector.start('q', { ...retryAll, canary: 1 });
  await expect.poll(() => app.queue.getWaitingCount()).toBe(1);
  const canary = await app.take();
  const [succeeding, waiting] = await app.queue.getFailed(0, 1);
  await succeeding.retry();
  await (await app.take()).moveToCompleted('done', 'token', false);
  await waiting.retry();
  await canary.moveToFailed(new Error('Still broken'), 'token', false);

  await expect.poll(() => resultsOf(retry)).toMatchObject({ trimmed: 7, isFinal: true });
  expect((await inspector.followUps(retry.id)).undo).toMatchObject({ count: 7 });
});
