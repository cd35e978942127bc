// Sidekiq counts runs for all jobs together, so other jobs' runs must not speak for a canary's.
import { expect, test } from 'vitest';
import { jobsOf } from '../../support/drivers/index.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { sidekiqDriver } from '../../support/drivers/sidekiq.ts';
import { addProcess, addToSet, beat, failure, numberedJobs } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();
const { client } = redis;
const CANARY = 20;

/** Two processes that have yet to report have taken a canary's jobs, which have left no trace. */
async function vanishedCanary() {
  await sidekiqDriver.add(client, 'q', 'failed', jobsOf(CANARY + 1));
  for (const identity of ['a:1:a', 'b:2:b']) await addProcess(client, identity);
  const inspector = openInspector(redis);
  const started = await inspector.start('q', { action: 'retry', state: 'dead', all: true, canary: CANARY });
  await expect.poll(() => client.llen('queue:q')).toBe(CANARY);
  await client.del('queue:q');
  await expect.poll(async () => (await inspector.operation(started.id)).note).toContain('heartbeat');

  const report = async (identity, runs) => {
    await beat(client, identity, runs);
    await inspector.queues();
  };
  async function outcome() {
    const { status } = await inspector.finished(started);
    return { status, undo: (await inspector.followUps(started.id)).undo };
  }
  return { report, outcome };
}

const storeFailures = (count) =>
  addToSet(client, 'retry', numberedJobs(count, 'other', failure()), Date.now() / 1000 + 600);

const STOPPED_WITH_COPIES = { status: 'stopped', undo: { count: CANARY, unsure: CANARY } };

test('failures that one process has stored and not reported do not hide another’s discards', async () => {
  const { report, outcome } = await vanishedCanary();
  await report('b:2:b', { runs: 100 });
  await storeFailures(25);
  await report('a:1:a', { runs: 100, failed: CANARY });
  expect(await outcome()).toMatchObject(STOPPED_WITH_COPIES);
});

test('a few such failures let the canary pass, and its copies stay', async () => {
  const { report, outcome } = await vanishedCanary();
  await report('b:2:b', { runs: 100 });
  await storeFailures(2);
  await report('a:1:a', { runs: 100, failed: 2 });
  expect(await outcome()).toMatchObject({ ...STOPPED_WITH_COPIES, status: 'done' });
});

test('failures that every process has had the time to report leave no doubt', async () => {
  const { report, outcome } = await vanishedCanary();
  await storeFailures(25);
  await report('b:2:b', { runs: 100, failed: 10 });
  await report('a:1:a', { runs: 100, failed: 15 });
  expect(await outcome()).toEqual({ status: 'done', undo: null });
});

test('as many discards as jobs prove nothing while other jobs succeed', async () => {
  const { report, outcome } = await vanishedCanary();
  await report('b:2:b', { runs: 100, failed: CANARY });
  await report('a:1:a', { runs: 100 });
  expect(await outcome()).toMatchObject(STOPPED_WITH_COPIES);
});

test('a process that is killed may have taken the jobs with it', async () => {
  const { report, outcome } = await vanishedCanary();
  await report('b:2:b', { runs: 100 });
  await client.del('a:1:a');
  expect(await outcome()).toMatchObject(STOPPED_WITH_COPIES);
});
