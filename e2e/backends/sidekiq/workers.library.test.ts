import { expect, onTestFinished, test } from 'vitest';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { askLibrary, stageOutage, startWorker } from './library.ts';

const redis = await redisForFile();

async function workerForTest(options) {
  const worker = await startWorker(redis, options);
  onTestFinished(worker.crash);
  return worker;
}

const runsOf = (jid) => redis.client.lrange(`runs:${jid}`, 0, -1);

/** As Ruby prints them, where 1.0 is not 1. */
const NUMBERS = '[9007199254740993, 18446744073709551617, 1.0, -0.0, 1.0e+20, [], {}, nil, {"10"';

test('a real worker finishes every job that we retried, with the arguments it first had', async () => {
  const failed = await stageOutage(redis);
  const { scheduledNumbers, scheduledUnregistered } = await askLibrary(redis, 'produce', 'scheduled');
  await redis.client.del('outage');
  const inspector = openInspector(redis);
  const queues = ['default', 'critical', 'mailers', 'low:eu', 'nightly'];
  for (const queue of queues) {
    for (const state of ['dead', 'retry', 'scheduled']) {
      const ids = idsOf(await inspector.rows(queue, state));
      if (ids.length > 0) await inspector.act(queue, { action: 'retry', state, ids });
    }
  }
  const worker = await workerForTest({ queues, concurrency: 2 });
  await expect.poll(() => runsOf(scheduledUnregistered)).toEqual(['[]']);
  await worker.stop();

  for (const [name, jid] of Object.entries(failed)) {
    const [first, ...later] = await runsOf(jid);
    expect(later, name).toEqual(name === 'lastAttempt' ? [first, first] : [first]);
  }
  expect(await runsOf(scheduledNumbers)).toEqual([expect.stringContaining(NUMBERS)]);
  expect((await runsOf(failed.deadNumbers)).at(-1)).toContain(NUMBERS);
  expect((await askLibrary(redis, 'report')).jobs).toMatchObject([{ in: 'dead', jid: null }]);
});

test('a retry uses up no attempt, and gives a dead job exactly one more run', async () => {
  const { retryingText, lastAttempt } = await stageOutage(redis);
  const inspector = openInspector(redis);
  await inspector.act('critical', { action: 'retry', state: 'retry', ids: [retryingText] });
  await inspector.act('critical', { action: 'retry', state: 'dead', ids: [lastAttempt] });
  await workerForTest({ queues: ['critical'], concurrency: 1 });
  await expect
    .poll(async () => (await inspector.queue('critical')).states)
    .toMatchObject({ retry: 2, dead: 1 });

  expect(await inspector.detail('critical', retryingText)).toMatchObject({
    state: 'retry',
    attempts: 1,
    errorClass: 'GatewayError',
    error: 'refused {"queue":"other","retry_count":9} 💳',
  });
  expect(await inspector.detail('critical', lastAttempt)).toMatchObject({
    state: 'dead',
    attempts: 2,
    maxAttempts: 2,
  });
  expect(await runsOf(retryingText)).toHaveLength(2);
  expect(await runsOf(lastAttempt)).toHaveLength(3);
});

test('live processes give a queue its concurrency and running jobs, until they go quiet or stop', async () => {
  const { first, second } = await askLibrary(redis, 'produce', 'endless');
  const busy = await workerForTest({ queues: ['reports'], concurrency: 3 });
  const inspector = openInspector(redis);
  const reports = () => inspector.queue('reports');
  await expect.poll(reports, { interval: 250 }).toMatchObject({
    counts: { waiting: 0, active: 2 },
    workers: 1,
    concurrency: { value: 3, shared: false },
  });
  expect(idsOf(await inspector.rows('reports', 'active'))).toEqual(expect.arrayContaining([first, second]));
  expect((await inspector.detail('reports', first)).payload).toContain(
    '[9007199254740993,18446744073709551617,1.0,',
  );
  expect(await inspector.act('reports', { action: 'obliterate', confirm: 'reports' })).toMatchObject({
    status: 'failed',
    error: { code: 'conflict' },
  });

  const spare = await workerForTest({ queues: ['reports', 'default'], concurrency: 4 });
  await expect
    .poll(reports, { interval: 250 })
    .toMatchObject({ workers: 2, concurrency: { value: 7, shared: true } });

  busy.quiet();
  await spare.stop();
  await expect
    .poll(reports, { interval: 250 })
    .toMatchObject({ counts: { active: 2 }, workers: 0, concurrency: null });
});

test('a real worker runs what we added, duplicated, edited, or killed and retried', async () => {
  const { scheduledNumbers } = await askLibrary(redis, 'produce', 'scheduled');
  const inspector = openInspector(redis);
  const act = async (command) => (await inspector.outcomes(await inspector.act('default', command)))[0];
  const payload = '[9007199254740993, 1.0,\n"é"]';
  const ids = [scheduledNumbers];

  const added = await act({ action: 'add', name: 'ChargeJob', payload });
  const later = await act({ action: 'add', name: 'ChargeJob', payload, delayMs: 3_600_000 });
  const twin = await act({ action: 'duplicate', state: 'scheduled', ids });
  await act({ action: 'shelve', state: 'scheduled', ids });
  const { jobs, queues } = await askLibrary(redis, 'report');
  expect(jobs.find(({ jid }) => jid === later.id)).toMatchObject({
    in: 'schedule',
    displayClass: 'ChargeJob',
  });
  expect(jobs.find(({ jid }) => jid === scheduledNumbers).in).toBe('dead');
  expect(queues.find(({ name }) => name === 'default').latency).toBeGreaterThan(0);

  await act({ action: 'retry', state: 'dead', ids, payload });
  await workerForTest({ queues: ['default'], concurrency: 1 });
  const seen = ['[9007199254740993, 1.0, "é"]'];
  await expect.poll(() => runsOf(scheduledNumbers)).toEqual(seen);
  expect(await runsOf(added.id)).toEqual(seen);
  expect(await runsOf(twin.detail)).toEqual([expect.stringContaining(NUMBERS)]);
});

test('a real process goes quiet and then stops when told to', async () => {
  const worker = await workerForTest({ queues: ['reports'], concurrency: 2 });
  const inspector = openInspector(redis);
  await expect.poll(() => inspector.queue('reports')).toBeDefined();
  const workers = async () => (await inspector.core.workers.list({})).workers;
  const [{ id: target, status }] = await workers();
  expect(status).toBe('running');

  await inspector.act('reports', { action: 'quiet-worker', target });
  await expect.poll(workers, { interval: 250, timeout: 60_000 }).toMatchObject([{ status: 'quiet' }]);
  await inspector.act('reports', { action: 'stop-worker', target });
  await expect.poll(worker.hasExited, { timeout: 60_000 }).toBe(true);
  expect(await redis.client.smembers('processes')).toEqual([]);
});
