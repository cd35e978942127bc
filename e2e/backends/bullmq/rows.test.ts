import { expect, test } from 'vitest';
import { HOUR, jobsOf } from '../../support/drivers/index.ts';
import { openApp, versions } from '../../support/bullmq.ts';
import { admin, idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';

const redis = await redisForFile();

test.each(versions)(
  'a job that failed twice under BullMQ %s shows its latest error and every trace',
  async (version) => {
    const app = await openApp(redis, 'q', { version });
    const { timestamp } = await app.add('x', { attempts: 2, keepLogs: 5 }, { to: 'a@example.com' });
    await app.failNext('first');
    await app.failNext('second\nline');
    const inspector = openInspector(redis);

    expect((await inspector.page('q', 'failed')).jobs).toMatchObject([
      {
        id: 'x',
        name: 'job',
        attempts: 2,
        maxAttempts: 2,
        enqueuedAt: timestamp,
        error: 'second\nline',
        stackLine: expect.stringMatching(/^at .*failNext/),
        preview: '{"to":"a@example.com"}',
      },
    ]);
    const detail = await inspector.detail('q', 'x');
    expect(detail.stacktrace.map((trace) => trace.split('\n')[0])).toEqual(['Error: second', 'Error: first']);
    expect(detail.options).toMatchObject({ attempts: 2, keepLogs: 5 });
    expect(detail.timeline.map(({ label }) => label)).toEqual(['Added', 'Last started', 'Failed']);
  },
);

test('a job that is backing off is delayed, with its error and the due time of its next attempt', async () => {
  const app = await openApp(redis, 'q');
  await app.add('x', {
    attempts: 3,
    backoff: { type: 'fixed', delay: HOUR },
    timestamp: Date.now() - 5 * HOUR,
  });
  const failedAfter = Date.now();
  await app.failNext('try later');

  const detail = await openInspector(redis).detail('q', 'x');
  expect(detail).toMatchObject({ state: 'delayed', error: 'try later', finishedAt: null });
  expect(detail.runAt).toBeGreaterThanOrEqual(failedAfter + HOUR);
  expect(detail.runAt).toBeLessThanOrEqual(Date.now() + HOUR);
});

test('the error comes from failedReason where version 4 has dropped the latest trace', async () => {
  const app = await openApp(redis, 'q', { version: '4.18' });
  await app.add('x', { attempts: 2, stackTraceLimit: 1 });
  await app.failNext('first');
  await app.failNext('second');
  expect(await openInspector(redis).detail('q', 'x')).toMatchObject({
    error: 'second',
    stacktrace: [expect.stringContaining('first')],
  });
});

test('after an upgrade the larger attempt counter wins', async () => {
  const app = await openApp(redis, 'q');
  await app.addFailed('x');
  await redis.client.hset(app.key('x'), 'attemptsMade', 2, 'atm', 5);
  expect((await openInspector(redis).detail('q', 'x')).attempts).toBe(5);
});

test('version 4’s wake-up entries are not counted, listed, drained or popped', async () => {
  const app = await openApp(redis, 'q', { version: '4.18' });
  await app.add('later', { delay: HOUR });
  await app.add('a');
  await app.add('first', { lifo: true });
  const list = await redis.client.lrange(app.key('wait'), 0, -1);
  expect(list).toEqual(['a', expect.stringMatching(/^0:/), 'first']);
  const inspector = openInspector(redis);

  expect((await inspector.queue('q')).counts.waiting).toBe(2);
  expect(idsOf(await inspector.rows('q', 'waiting', undefined, 1))).toEqual(['first', 'a']);
  expect((await inspector.core.jobs.find(admin, list[1])).matches).toEqual([]);
  expect((await inspector.act('q', { action: 'drain' })).counts).toMatchObject({ requested: 2, applied: 2 });
  expect(await redis.client.lrange(app.key('wait'), 0, -1)).toEqual([list[1]]);
});

test('delayed jobs whose scores differ only past the 14th digit page in order', async () => {
  const app = await openApp(redis, 'q');
  const timestamp = Date.now();
  const ids = Array.from({ length: 40 }, (_, index) => `d${99 - index}`);
  for (const id of ids) await app.add(id, { delay: HOUR, timestamp });
  const inspector = openInspector(redis);

  const rows = await inspector.rows('q', 'delayed', undefined, 3);
  expect(idsOf(rows)).toEqual(ids);
  expect(new Set(rows.map(({ runAt }) => runAt))).toEqual(new Set([timestamp + HOUR]));
  expect(
    (await inspector.act('q', { action: 'remove', state: 'delayed', refs: rows.map(({ ref }) => ref) }))
      .counts.applied,
  ).toBe(40);
});

test('600 ids without a hash are removable rows, and the 400 good jobs behind them are retried', async () => {
  await bullmqDriver.add(redis.client, 'q', 'failed', jobsOf(400));
  await redis.client.zadd(
    'bull:q:failed',
    ...jobsOf(600, { name: 'ghost' }).flatMap(({ id }) => [Date.now(), id]),
  );
  const inspector = openInspector(redis);

  const rows = await inspector.rows('q', 'failed');
  expect(rows.filter(({ problem }) => problem === 'data-missing')).toHaveLength(600);
  expect(await inspector.detail('q', 'ghost-1')).toMatchObject({
    problem: 'data-missing',
    state: 'failed',
    attempts: null,
  });
  const retry = await inspector.act('q', { action: 'retry', state: 'failed', ids: idsOf(rows.slice(500)) });
  expect(retry).toMatchObject({ counts: { applied: 400 }, skips: { 'data-missing': 100 } });
  expect((await inspector.act('q', { action: 'clean', state: 'failed' })).counts.applied).toBe(600);
  expect(await redis.client.keys('*ghost*')).toEqual([]);
});

test('promoting a delayed id without a hash makes no stub', async () => {
  const app = await openApp(redis, 'q');
  await app.add('x', { delay: HOUR });
  await redis.client.del(app.key('x'));
  const operation = await openInspector(redis).act('q', { action: 'retry', state: 'delayed', ids: ['x'] });
  expect(operation.skips).toEqual({ 'data-missing': 1 });
  expect(await redis.client.exists(app.key('x'), app.key('wait'))).toBe(0);
});

test('a payload that is not JSON or not text is an unreadable row, and its neighbours work as usual', async () => {
  const app = await openApp(redis, 'q');
  for (const id of ['good', 'object', 'bytes']) await app.addFailed(id);
  await redis.client.hset(
    app.key('object'),
    'data',
    '[object Object]',
    'opts',
    '{',
    'stacktrace',
    'not a list',
  );
  await redis.client.hset(app.key('bytes'), 'data', Buffer.from([0xff, 0x00, 0xfe]));
  const inspector = openInspector(redis);

  const problems = Object.fromEntries(
    (await inspector.rows('q', 'failed')).map(({ id, problem }) => [id, problem]),
  );
  expect(problems).toEqual({ good: null, object: 'unreadable', bytes: 'unreadable' });
  expect(await inspector.detail('q', 'object')).toMatchObject({
    payload: '[object Object]',
    stacktrace: ['not a list'],
  });
  expect(await inspector.detail('q', 'bytes')).toMatchObject({ payload: '/wD+', payloadEncoding: 'base64' });
  expect((await inspector.act('q', { action: 'retry', state: 'failed', ids: ['good'] })).counts.applied).toBe(
    1,
  );
  expect(
    (await inspector.act('q', { action: 'remove', state: 'failed', ids: ['object', 'bytes'] })).counts
      .applied,
  ).toBe(2);
});
