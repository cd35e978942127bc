import { afterAll, beforeAll, expect, test } from 'vitest';
import { startRedis, type TestRedis } from '../../support/redis.ts';
import { HOUR, MINUTE, SECOND } from '../common/time.ts';
import { type Clients, connect } from './clients.ts';
import { addPastJobs } from './history.ts';
import { queuePlans } from './queues.ts';

let redis: TestRedis;
let startedAt: number;
const clients: Record<string, Clients> = {};

beforeAll(async () => {
  redis = await startRedis();
  // The flow's connection cannot be closed from outside.
  const plans = queuePlans.filter(({ name }) => name !== 'usage-rollups');
  for (const plan of plans) clients[plan.name] = connect(plan, redis);
  startedAt = Date.now();
  await Promise.all(plans.map((plan) => addPastJobs(plan, clients[plan.name], redis.client)));
});

afterAll(async () => {
  await Promise.all(Object.values(clients).map(({ queue }) => queue.close()));
  await redis.close();
});

async function eventsOf(name: string, kind: string) {
  const entries = await redis.client.xrange(clients[name].queue.toKey('events'), '-', '+');
  return entries
    .filter(([, fields]) => fields[1] === kind)
    .map(([id, fields]) => ({ at: parseInt(id), jobId: fields[3] }));
}

const countsOf = (name: string) => clients[name].queue.getJobCounts('completed', 'failed', 'delayed');

test.each(['webhook-delivery', 'email-retries', 'search-indexing'])(
  'in %s, each failure has its event at the time it is stored with',
  async (name) => {
    const jobs = await clients[name].queue.getFailed();
    expect(jobs.length).toBeGreaterThan(0);
    expect(new Map((await eventsOf(name, 'failed')).map(({ jobId, at }) => [jobId, at]))).toEqual(
      new Map(jobs.map(({ id, finishedOn }) => [id, finishedOn])),
    );
  },
);

test.each([
  { name: 'email-retries', failedRuns: 30, msAgo: 49 * HOUR },
  { name: 'audience-sync', failedRuns: 340, msAgo: 20 * MINUTE },
])('the old failures of $name leave no recent event', async ({ name, failedRuns, msAgo }) => {
  const events = [...(await eventsOf(name, 'failed')), ...(await eventsOf(name, 'delayed'))];
  expect(events).toHaveLength(failedRuns);
  expect(events.filter(({ at }) => at > startedAt - msAgo)).toEqual([]);
});

test('the jobs of the outage wait in delayed, as far into their backoff as their age says', async () => {
  expect(await countsOf('email-validation')).toEqual({ completed: 0, failed: 0, delayed: 180 });
  const jobs = await clients['email-validation'].queue.getDelayed();
  expect(new Set(jobs.map(({ attemptsMade }) => attemptsMade))).toEqual(new Set([1, 2, 3]));
  for (const { attemptsMade, delay, processedOn = 0, failedReason } of jobs) {
    expect(failedReason).toContain('certificate has expired');
    expect(delay).toBe(MINUTE * 2 ** (attemptsMade - 1));
    expect(processedOn + delay).toBeGreaterThan(startedAt - 2 * SECOND);
  }
});

test('hundreds of jobs have one attempt left, and will be deleted if it fails', async () => {
  const jobs = await clients['audience-sync'].queue.getDelayed();
  expect(jobs).toHaveLength(340);
  for (const job of jobs)
    expect(job).toMatchObject({ attemptsMade: 1, opts: { attempts: 2, removeOnFail: true } });
});

test('a queue that stores as many failures as successes has failed in 2% of its runs', async () => {
  expect(await countsOf('search-indexing')).toEqual({ completed: 5, failed: 5, delayed: 0 });
  expect(await eventsOf('search-indexing', 'completed')).toHaveLength(250);
});

test('a queue that keeps nothing has its events and no job', async () => {
  expect(await eventsOf('link-previews', 'failed')).toHaveLength(40);
  expect(await redis.client.keys('media:link-previews:[0-9]*')).toEqual([]);
});
