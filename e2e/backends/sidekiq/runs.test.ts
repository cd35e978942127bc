import { expect, test, vi } from 'vitest';
import { listMinuteKeys } from '../../../shared/adapters/sidekiq/class-metrics.ts';
import { buildMetrics } from '../../../server/src/edges/http/routes/gauges.ts';
import { admin, openInspector, redisForFile } from '../../support/inspector.ts';
import {
  addProcess,
  addToSet,
  beat,
  enqueue,
  failure,
  jobText,
  numberedJobs,
} from '../../support/drivers/sidekiq-jobs.ts';
import { readRecording } from '../../support/sidekiq-recordings.ts';

const minuteKeys = (time) => listMinuteKeys(time).map(({ totals }) => totals);

const redis = await redisForFile();
const { client } = redis;

const now = () => Date.now() / 1000;

/** Processes whose last heartbeat was ten seconds ago, and a console that has seen them. */
async function watching(queuesByProcess) {
  for (const [identity, queues] of Object.entries(queuesByProcess)) {
    await addProcess(client, identity, { queues });
    await client.hset(identity, 'beat', now() - 10);
  }
  const inspector = openInspector(redis);
  await inspector.queues();
  return inspector;
}

test('a queue is not idle before a heartbeat has said whether it runs short jobs', async () => {
  const inspector = await watching({ 'a:1:a': ['q'] });
  expect(await inspector.queue('q')).toMatchObject({
    rates: { completed: null },
    verdict: { kind: 'unknown' },
  });
  await beat(client, 'a:1:a', { runs: 20 });
  expect(await inspector.queue('q')).toMatchObject({
    rates: { completed: expect.any(Number), failed: 0 },
    verdict: { kind: 'flowing' },
  });
});

test.each([
  [{ runs: 50, failed: 1 }, 'flowing'],
  [{ runs: 1, failed: 1 }, 'failing'],
])('an idle queue’s first failure waits for the heartbeat, and with %j it is %s', async (runs, kind) => {
  const inspector = await watching({ 'a:1:a': ['q'] });
  await beat(client, 'a:1:a', { runs: 0 });
  expect((await inspector.queue('q')).verdict.kind).toBe('idle');

  await addToSet(client, 'dead', [jobText('first', failure())], now());
  await expect
    .poll(() => inspector.queue('q'))
    .toMatchObject({ verdict: { kind: 'unknown', text: expect.stringContaining('runs are being counted') } });
  await beat(client, 'a:1:a', runs);
  expect((await inspector.queue('q')).verdict.kind).toBe(kind);
});

test('failures that no heartbeat ever reports are an outage after half a minute', async () => {
  const inspector = await watching({ 'a:1:a': ['q'] });
  await beat(client, 'a:1:a', { runs: 0 });
  const [{ clock }] = inspector.core.registry.queues;
  const [start, kinds] = [Date.now(), []];
  for (const seconds of [0, 20, 40]) {
    const at = start + seconds * 1000;
    vi.spyOn(clock, 'estimate', 'get').mockReturnValue(at);
    // Each process beats as it starts, and is killed before its next beat.
    await client.hset('a:1:a', 'beat', at / 1000);
    await inspector.queues();
    await addToSet(client, 'dead', [jobText(`at-${seconds}`, failure({ failed_at: at / 1000 }))], at / 1000);
    kinds.push((await inspector.queue('q')).verdict.kind);
  }
  expect(kinds.slice(1)).toEqual(['unknown', 'failing']);
});

test('looked at every five minutes, a queue whose retries pile up is failing', async () => {
  await addProcess(client, 'a:1:a');
  const inspector = openInspector(redis, { unwatchedSeconds: 300 });
  await inspector.queues();
  const [{ clock }] = inspector.core.registry.queues;
  for (let look = 1; look <= 12; look++) {
    const at = Date.now() + look * 300_000;
    vi.spyOn(clock, 'estimate', 'get').mockReturnValue(at);
    await client.hset('a:1:a', 'beat', at / 1000 - 5);
    const jobs = numberedJobs(50, `look-${look}`, failure({ failed_at: at / 1000 - 1 }));
    await addToSet(client, 'retry', jobs, at / 1000 + 86_400);
    await inspector.queues();
  }
  expect((await inspector.queue('q')).verdict.kind).toBe('failing');
});

test('runs that cannot be told apart by queue give no rate, and no claim that nothing runs', async () => {
  const inspector = await watching({ 'a:1:a': ['q', 'other'] });
  await beat(client, 'a:1:a', { runs: 20 });
  expect(await inspector.queue('q')).toMatchObject({
    rates: { completed: null, failed: 0 },
    verdict: { text: expect.stringContaining('of this queue or another') },
  });
});

test('runs belong to the queues of the process that reported them', async () => {
  const inspector = await watching({ 'a:1:a': ['q'], 'b:2:b': ['other'] });
  await beat(client, 'a:1:a', { runs: 20, failed: 20 });
  await inspector.queues();
  await beat(client, 'b:2:b', { runs: 500 });
  expect((await inspector.queue('q')).verdict.text).toMatch(/^Failing.*failures are being discarded/);
  expect((await inspector.queue('other')).verdict.kind).toBe('flowing');
});

test.each([0, 1])(
  'class metrics show a small queue’s outage beside a busy one (key format %d)',
  async (format) => {
    const inspector = await watching({ 'a:1:a': ['q', 'busy'] });
    await addToSet(client, 'retry', numberedJobs(20, 'mail', failure({ class: 'MailJob' })), now() + 600);
    await addToSet(
      client,
      'retry',
      [jobText('rare', failure({ class: 'IndexJob', queue: 'busy' }))],
      now() + 600,
    );
    await client.hset(minuteKeys(Date.now())[format], {
      'MailJob|p': 20,
      'MailJob|f': 20,
      'IndexJob|p': 5000,
      'IndexJob|f': 1,
      'IndexJob|ms': 9,
    });
    await beat(client, 'a:1:a', { runs: 5020, failed: 21 });

    expect(await inspector.queue('q')).toMatchObject({
      verdict: { kind: 'failing' },
      retrying: 20,
      topError: 'Timeout::Error: too slow',
    });
    expect((await inspector.queue('busy')).verdict.kind).toBe('flowing');
  },
);

test.each(['7.3', '8.1'])(
  'the key of a minute’s class metrics is the one that Sidekiq %s wrote',
  (version) => {
    const { recordedAt, keys } = readRecording(version);
    const expected = [recordedAt, recordedAt - 60_000].flatMap(minuteKeys);
    expect(keys.filter(({ key }) => expected.includes(key))).toHaveLength(1);
  },
);

test('minute keys are padded as each version pads them', () => {
  expect(minuteKeys(Date.UTC(2026, 2, 9, 5, 7))).toEqual(['j|20260309|5:7', 'j|260309|5:07']);
  const histograms = listMinuteKeys(Date.UTC(2026, 2, 9, 5, 7)).map(({ histogram }) => histogram('Job'));
  expect(histograms).toEqual(['Job-09-05:7', 'h|Job-9-5:7']);
});

test('a job that ActiveJob has scheduled again after an error is retrying, and has a cause', async () => {
  const wrapped = (jid, exception_executions) =>
    jobText(jid, {
      class: 'Sidekiq::ActiveJob::Wrapper',
      wrapped: 'SyncJob',
      args: [{ job_class: 'SyncJob', arguments: [], exception_executions }],
      created_at: now(),
    });
  await addToSet(
    client,
    'schedule',
    [wrapped('a', { '[Net::ReadTimeout]': 2 }), wrapped('b', {})],
    now() + 600,
  );
  const inspector = openInspector(redis);
  expect(await inspector.queue('q')).toMatchObject({
    retrying: 1,
    topError: 'Net::ReadTimeout',
    verdict: { kind: 'failing' },
  });
  expect((await inspector.scan('q', { failing: true })).census.causes.causes).toMatchObject([
    { pattern: 'Net::ReadTimeout', count: 1 },
  ]);
});

test('new failures at the front of a large retry set are seen', async () => {
  await addToSet(
    client,
    'retry',
    numberedJobs(5000, 'old', failure({ failed_at: now() - 3600 })),
    now() + 7200,
  );
  const inspector = await watching({ 'a:1:a': ['q'] });
  await addToSet(client, 'retry', numberedJobs(30, 'new', failure({ error_message: 'refused' })), now() + 20);
  await beat(client, 'a:1:a', { runs: 30, failed: 30 });
  expect(await inspector.queue('q')).toMatchObject({
    verdict: { kind: 'failing' },
    topError: 'Timeout::Error: refused',
    discarding: 0,
  });
});

test('overdue retries with every worker dead are stuck', async () => {
  await addToSet(client, 'retry', numberedJobs(100, 'job', failure({ failed_at: now() - 900 })), now() - 600);
  expect((await openInspector(redis).queue('q')).verdict.text).toBe('Stuck: oldest job 10 min, no workers');
});

test('a job’s start is read from its heartbeat', async () => {
  await addProcess(client, 'a:1:a', { running: [jobText('hung')] });
  expect((await openInspector(redis).queue('q')).oldestActiveAt).toBe(1_700_000_000_000);
});

test('a queue in Sidekiq Pro’s paused set is marked as paused', async () => {
  await enqueue(client, [jobText('a', { enqueued_at: now() - 3600 })]);
  await client.sadd('paused', 'q');
  const inspector = openInspector(redis);
  expect(await inspector.queue('q')).toMatchObject({
    paused: true,
    verdict: { kind: 'paused', text: 'Marked as paused' },
  });
  expect(await buildMetrics(await inspector.core.sampler.current(admin)).metrics()).toMatch(
    /queue_paused\{.*\} 1/,
  );
});

test('the jobs in a dead Sidekiq Pro process’s private lists are counted as orphans', async () => {
  await addProcess(client, 'live:1:a', { queues: ['other'] });
  for (const identity of ['live:1:a', 'dead:2:b']) {
    await client.sadd('super_processes', identity);
    await client.sadd(`${identity}:super_queues`, `queue:sq|${identity}|q`);
    await client.lpush(`queue:sq|${identity}|q`, numberedJobs(3, identity));
  }
  const queues = await openInspector(redis).queues();
  expect(queues.map(({ name }) => name).sort()).toEqual(['other', 'q']);
  expect(queues.find(({ name }) => name === 'q')).toMatchObject({
    verdict: { kind: 'stuck', text: 'Stuck: 3 jobs orphaned by a dead process' },
    warnings: [expect.stringContaining('3 orphaned jobs')],
  });
});
