import { describe, expect, test } from 'vitest';
import { openApp, versions } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { checkpoint, readKeyspace } from '../../support/keyspace.ts';

const redis = await redisForFile();

const HOUR = 3_600_000;
/** A parse and re-encode would change each part of it. */
const FRAGILE = '{ "id": 9007199254740993, "price": 1.10, "é": "\\u00e9" }';

/** Without the clock's readings, the order of options, a delay of 0, and how version 5.1 wakes a worker. */
async function comparableKeyspace(version) {
  const keyspace = await readKeyspace(redis.client);
  for (const value of Object.values(keyspace))
    if (value.opts) value.opts = { delay: 0, ...JSON.parse(value.opts) };
  if (version === '5.1') {
    delete keyspace['bull:q:marker'];
    if (keyspace['bull:q:wait']?.join() === '0:0') delete keyspace['bull:q:wait'];
  }
  return JSON.parse(JSON.stringify(keyspace).replaceAll(/\b\d{13,}\b/g, 'time'));
}

/** Ours goes first, since it chooses the id. */
async function bothWays(version, command, theirs) {
  const inspector = openInspector(redis, { queues: { q: { libraryMajor: Math.floor(Number(version)) } } });
  const rewind = await checkpoint(redis.client);
  const [outcome] = await inspector.outcomes(await inspector.act('q', command));
  const ours = await comparableKeyspace(version);
  await rewind();
  await theirs(outcome);
  return { ours, expected: await comparableKeyspace(version), outcome };
}

describe.each(versions)('BullMQ %s', (version) => {
  test.each([
    { paused: false },
    { paused: true },
    { paused: false, maxAttempts: 3, delayMs: HOUR },
    { paused: true, delayMs: HOUR },
  ])('adds as the library does: %j', async ({ paused, ...settings }) => {
    const app = await openApp(redis, 'q', { version });
    if (paused) await app.queue.pause();
    const options = { attempts: settings.maxAttempts ?? 0, delay: settings.delayMs ?? 0 };
    const { ours, expected } = await bothWays(
      version,
      { action: 'add', name: 'job', payload: '{"a":1}', ...settings },
      ({ id }) => app.add(id, options, { a: 1 }),
    );
    expect(ours).toEqual(expected);
  });

  test.each([{}, { priority: 4 }, { lifo: true }])('duplicates as the library would add: %j', async (own) => {
    const app = await openApp(redis, 'q', { version });
    const options = { ...own, attempts: 1, backoff: { type: 'fixed', delay: 5 }, removeOnComplete: 9 };
    await app.addFailed('x', options, { a: 1 });
    await app.add('other');
    await redis.client.del(app.key('marker'));
    const { ours, expected, outcome } = await bothWays(
      version,
      { action: 'duplicate', state: 'failed', ids: ['x'] },
      () => app.queue.add('job', { a: 1 }, options),
    );
    expect(ours).toEqual(expected);
    expect(outcome.detail).toBe('Added as job 3');
  });

  test('a worker finishes what was added, delayed, edited and duplicated, byte for byte', async () => {
    const app = await openApp(redis, 'q', { version });
    await app.addFailed('x');
    const inspector = openInspector(redis);
    await inspector.act('q', { action: 'retry', state: 'failed', ids: ['x'], payload: FRAGILE });
    await inspector.act('q', { action: 'duplicate', state: 'waiting', ids: ['x'] });
    await inspector.act('q', { action: 'add', name: 'now', payload: FRAGILE });
    await inspector.act('q', { action: 'add', name: 'soon', payload: FRAGILE, delayMs: 20 });

    const ran = await app.run(4);
    expect(await app.queue.getCompletedCount()).toBe(4);
    for (const id of ran) expect(await redis.client.hget(app.key(id), 'data')).toBe(FRAGILE);
  });

  test('a reset gives back every attempt, and takes the caution away', async () => {
    const app = await openApp(redis, 'q', { version });
    await app.add('x', { attempts: 2 });
    await app.failNext();
    await app.failNext();
    const inspector = openInspector(redis);
    const retry = { action: 'retry', state: 'failed', all: true };
    expect((await inspector.preview('q', retry)).cautions).toMatchObject([{ caution: 'last-attempt' }]);
    expect((await inspector.preview('q', { ...retry, resetAttempts: true })).cautions).toEqual([]);

    await inspector.act('q', { ...retry, resetAttempts: true });
    await app.failNext();
    expect(await inspector.detail('q', 'x')).toMatchObject({ state: 'waiting', attempts: 1 });
  });
});

test('a duplicate has no parent and no deduplication, and the preview says so', async () => {
  const app = await openApp(redis, 'q');
  const children = [{ name: 'child', queueName: 'q', opts: { jobId: 'c', failParentOnFailure: true } }];
  await app.flows().add({ name: 'parent', queueName: 'parents', opts: { jobId: 'p' }, children });
  await app.add('d', { deduplication: { id: 'once' } });
  const inspector = openInspector(redis);
  const command = { action: 'duplicate', state: 'waiting', ids: ['c', 'd'] };
  expect((await inspector.preview('q', command)).cautions).toMatchObject([
    { caution: 'copy-leaves-flow', count: 1 },
  ]);

  await inspector.act('q', command);
  const plain = {
    data: '{}',
    opts: '{"attempts":0}',
    delay: '0',
    priority: '0',
    timestamp: expect.any(String),
  };
  expect(await redis.client.hgetall(app.key('3'))).toEqual({ ...plain, name: 'child' });
  expect(await redis.client.hgetall(app.key('4'))).toEqual({ ...plain, name: 'job' });
});

test('a job that is huge or has no data is not duplicated, and no job is overwritten', async () => {
  const app = await openApp(redis, 'q');
  await app.add('huge', {}, 'x'.repeat(2 ** 20));
  await app.add('gone');
  await app.add('fine');
  await redis.client.del(app.key('gone'));
  await redis.client.hset(app.key('4'), 'data', '"theirs"');
  const command = { action: 'duplicate', state: 'waiting', ids: ['huge', 'gone', 'fine'] };
  expect((await openInspector(redis).act('q', command)).skips).toEqual({
    'too-large-to-duplicate': 1,
    'data-missing': 1,
    'id-taken': 1,
  });
});

test('the retry of a completed child warns that its parent loses the result', async () => {
  const app = await openApp(redis, 'q');
  const children = [{ name: 'child', queueName: 'q', opts: { jobId: 'c' } }];
  await app.flows().add({ name: 'parent', queueName: 'parents', opts: { jobId: 'p' }, children });
  await app.run(1);
  const { cautions } = await openInspector(redis).preview('q', {
    action: 'retry',
    state: 'completed',
    ids: ['c'],
  });
  expect(cautions).toEqual([{ caution: 'takes-back-result', count: 1, examples: ['job p of bull:parents'] }]);
});

describe('a payload from an operator', () => {
  const edit = { action: 'retry', state: 'failed', ids: ['x'] };

  async function open() {
    const app = await openApp(redis, 'q');
    await app.addFailed('x', {}, { to: 'a', password: 'old' });
    return { app, inspector: openInspector(redis, { redactUsualKeys: true }) };
  }

  test('is kept in the ledger beside the old one, masked', async () => {
    const { app, inspector } = await open();
    const payload = '{"to":"b","password":"new"}';
    const { id } = await inspector.act('q', { ...edit, payload });
    expect(await inspector.payloads(id)).toMatchObject({
      before: {
        payload: '{"to":"a","password":"[redacted]"}',
      },
      after: { payload: '{"to":"b","password":"[redacted]"}' },
    });
    expect(await redis.client.hget(app.key('x'), 'data')).toBe(payload);
  });

  test.each([
    [{ ...edit, payload: '{"to":"b","password":"[redacted]"}' }, 'would replace a secret'],
    [{ ...edit, payload: '{"to":' }, 'must be JSON'],
    [{ ...edit, payload: 'Iv8i', payloadEncoding: 'base64' }, 'must be JSON'],
    [{ action: 'add', name: 'job', payload: 'hello' }, 'must be JSON'],
  ])('is refused, and nothing changes: %j', async (command, why) => {
    const { inspector } = await open();
    const before = await readKeyspace(redis.client);
    expect((await inspector.act('q', command)).error.message).toContain(why);
    expect(await readKeyspace(redis.client)).toEqual(before);
  });
});
