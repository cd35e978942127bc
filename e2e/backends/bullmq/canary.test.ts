import { expect, test } from 'vitest';
import { jobsOf } from '../../support/drivers/index.ts';
import { openApp } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';

const redis = await redisForFile();

async function retryWithCanary(count, fails) {
  const app = await openApp(redis, 'q');
  await bullmqDriver.add(redis.client, 'q', 'failed', jobsOf(count));
  const runs = [];
  app.work(
    async ({ id }) => {
      if (fails(runs.push(id))) throw new Error('Still broken');
    },
    { concurrency: 20 },
  );
  const inspector = openInspector(redis);
  const operation = await inspector.act('q', { action: 'retry', state: 'failed', all: true, canary: 20 });
  await expect.poll(() => app.queue.getJobCountByTypes('waiting', 'active')).toBe(0);
  return { operation, runs, results: await inspector.results(operation.id) };
}

test('a retry goes on past a few new failures, and says what became of every job', async () => {
  const { operation, runs, results } = await retryWithCanary(1000, (run) => run % 50 === 0);
  expect(operation).toMatchObject({ status: 'done', counts: { applied: 1000 } });
  expect([runs.length, new Set(runs).size]).toEqual([1000, 1000]);
  expect(results).toMatchObject({ succeeded: 980, failedAgain: 20, pending: 0, gone: 0 });
});

test('a cause that is still broken costs only the canaries', async () => {
  const { operation, results } = await retryWithCanary(1000, () => true);
  expect(operation).toMatchObject({ status: 'stopped', counts: { requested: 1000, applied: 20 } });
  expect(results).toMatchObject({ succeeded: 0, failedAgain: 20 });
});

test('a fault that returns part-way stops the retry', async () => {
  const { operation } = await retryWithCanary(3000, (run) => run > 100);
  expect(operation).toMatchObject({
    status: 'stopped',
    note: expect.stringMatching(/of the last \d+ retried jobs failed again/),
  });
  expect(operation.counts.applied).toBeLessThanOrEqual(300);
});
