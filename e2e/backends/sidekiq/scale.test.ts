import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { admin, idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { callCount } from '../../support/keyspace.ts';
import { addToSet, enqueue, jobText, numberedJobs } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();
const { client } = redis;

/** Fills a list or set inside Redis, which takes seconds where a client would take a minute. */
async function fill(key, count) {
  const add = key.startsWith('queue:') ? `'LPUSH', KEYS[1]` : `'ZADD', KEYS[1], 1700000000 + index`;
  const script = `for index = ARGV[1], ARGV[2] do redis.call(${add}, (ARGV[3]:gsub('#', index))) end`;
  for (let from = 0; from < count; from += 50_000) {
    await client.eval(script, 1, key, from, Math.min(from + 50_000, count) - 1, jobText('job-#'));
  }
  await client.sadd('queues', 'q');
}

/** Makes each look at the clock cost `millis`, so that a time limit is met on a machine of any speed. */
function hurryClock(millis) {
  const now = performance.now.bind(performance);
  let ahead = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + (ahead += millis));
  onTestFinished(() => clock.mockRestore());
}

test('a set too large for every sample is counted in the background, says when, and is exact once small', async () => {
  await addToSet(
    client,
    'retry',
    [...numberedJobs(1500, 'a'), ...numberedJobs(1500, 'b', { queue: 'other' })],
    5,
  );
  await addToSet(client, 'dead', [jobText('dead')]);
  const inspector = openInspector(redis);
  const queue = () => inspector.queue('q');
  await expect.poll(queue).toMatchObject({
    states: { retry: 1500, dead: 1 },
    tally: { states: ['retry'], partial: false, countedAt: expect.any(Number) },
  });

  await client.zrem('retry', numberedJobs(100, 'a'));
  await expect.poll(queue, { interval: 250 }).toMatchObject({ states: { retry: 1400 } });
  await client.zremrangebyrank('retry', 0, -11);
  expect(await queue()).toMatchObject({ states: { retry: 10 }, tally: null });
});

test('each of hundreds of queues in one set has its own count and newest failure', async () => {
  const queues = Array.from({ length: 300 }, (_, index) => `q${index}`);
  for (const round of [0, 1, 2, 3, 4]) {
    const members = queues.map((queue) => jobText(`${queue}-${round}`, { queue }));
    await addToSet(client, 'dead', members, 1_700_000_000 + round);
  }
  const inspector = openInspector(redis);
  await expect
    .poll(async () => (await inspector.queues()).map((each) => [each.counts.failed, each.newestFailureAt]))
    .toEqual(queues.map(() => [5, 1_700_000_004_000]));
});

test('with 1,000,000 scheduled jobs the count is an estimate, and a search still reaches a queue it has not met', async () => {
  await fill('schedule', 1_000_000);
  await client.zadd('schedule', 1, jobText('needle', { queue: 'rare' }));
  const inspector = openInspector(redis);
  await expect
    .poll(() => inspector.queue('q'))
    .toMatchObject({ tally: { states: ['scheduled'], partial: true } });
  expect((await inspector.queue('q')).states.scheduled).toBeLessThan(1_000_000);
  await expect
    .poll(() => inspector.queue('q'))
    .toMatchObject({ tally: { estimates: { scheduled: 1_000_000 } } });
  expect(await inspector.queue('rare')).toBeUndefined();

  let answer;
  do answer = await inspector.core.jobs.find(admin, 'needle');
  while (answer.progress !== undefined);
  // The queue had no card when this search began, so the search must not claim that the job is nowhere.
  expect(answer).toMatchObject({ matches: [], former: [], trails: [], complete: false });

  const { reader, address } = inspector.core.registry.queues[0];
  const steps = [];
  for await (const finding of reader.find([address], 'needle')) steps.push(finding);
  const progress = steps.map((step) => step.progress);
  expect(steps.flatMap(({ matches }) => matches)).toMatchObject([{ queue: { name: 'rare' } }]);
  expect(progress.length).toBeGreaterThan(500);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
  expect(await inspector.detail('rare', 'needle')).toMatchObject({ state: 'scheduled' });
});

test('a page that must pass over other queues’ jobs is cut off with its progress, and paging ends', async () => {
  await fill('schedule', 30_000);
  await client.zadd(
    'schedule',
    1,
    jobText('first', { queue: 'rare' }),
    2e9,
    jobText('last', { queue: 'rare' }),
  );
  const inspector = openInspector(redis);
  await expect.poll(() => inspector.queue('rare')).toBeDefined();
  hurryClock(20);

  const pages = [await inspector.page('rare', 'scheduled')];
  while (pages.at(-1).nextCursor)
    pages.push(await inspector.page('rare', 'scheduled', pages.at(-1).nextCursor));
  const cutOff = pages.slice(0, -1).map(({ progress }) => progress);
  expect(idsOf(pages.flatMap(({ jobs }) => jobs))).toEqual(['first', 'last']);
  expect(cutOff.length).toBeGreaterThan(1);
  expect(cutOff.every((progress, index) => progress > (cutOff[index - 1] ?? 0) && progress < 1)).toBe(true);
  expect(pages.at(-1).progress).toBeUndefined();
});

test('refs and cursors hold among 20,000 tied jobs while thousands on either side go', async () => {
  const members = numberedJobs(20_000, 'job').toSorted();
  await addToSet(client, 'schedule', members, 1_900_000_000);
  const inspector = openInspector(redis);
  const { id } = await inspector.queue('q');
  const { jobs, nextCursor } = await inspector.core.jobs.page(admin, id, {
    state: 'scheduled',
    limit: 25,
    offset: 10_000,
  });
  await client.zrem('schedule', [...members.slice(0, 7000), ...members.slice(-3000)]);

  const [following] = (await inspector.page('q', 'scheduled', nextCursor)).jobs;
  expect(jobText(following.id)).toBe(members[10_025]);
  const operation = await inspector.act('q', {
    action: 'remove',
    state: 'scheduled',
    refs: jobs.map(({ ref }) => ref),
  });
  expect(operation.counts.applied).toBe(25);
  expect(await client.zrange('schedule', 0, -1)).toEqual([
    ...members.slice(7000, 10_000),
    ...members.slice(10_025, -3000),
  ]);
});

test('a job in the middle of a long list is found, and removed only where that cannot stall Redis', async () => {
  await fill('queue:q', 210_000);
  const inspector = openInspector(redis);
  const operation = await inspector.act('q', {
    action: 'remove',
    state: 'enqueued',
    ids: ['job-50000', 'job-105000'],
  });
  expect(operation).toMatchObject({ counts: { applied: 1 }, skips: { 'too-deep': 1 } });
  expect(await client.llen('queue:q')).toBe(209_999);
});

test('a drain of 25,000 beside a live producer takes exactly what it counted, in short scripts', async () => {
  await fill('queue:q', 25_000);
  const inspector = openInspector(redis);
  const producer = { added: 0, stopped: false };
  const producing = (async () => {
    for (; !producer.stopped; await sleep(1)) await enqueue(client, [jobText(`live-${producer.added++}`)]);
  })();

  const { count, before } = await inspector.preview('q', { action: 'drain' });
  const scripts = await callCount(client, 'evalsha');
  const operation = await inspector.act('q', { action: 'drain', before, keepCopy: false });
  producer.stopped = true;
  await producing;

  expect(count).toBeGreaterThanOrEqual(25_000);
  expect(operation).toMatchObject({ status: 'done', counts: { requested: count, applied: count } });
  expect((await callCount(client, 'evalsha')) - scripts).toBeGreaterThan(250);
  expect(await client.llen('queue:q')).toBe(25_000 + producer.added - count);
  expect(await client.lindex('queue:q', -1)).toContain('live-');
});
