// Trouble that a queue's depths do not show.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE } from '../../support/drivers/index.ts';
import { libraries, openApp, versions } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { startRedis } from '../../support/redis.ts';

const redis = await redisForFile();

const addMany = (app, count, opts) =>
  app.queue.addBulk(Array.from({ length: count }, () => ({ name: 'job', data: {}, opts })));

describe.each(versions)('under BullMQ %s', (version) => {
  test.each([
    ['priorities', { priority: 10 }, { priority: 1 }],
    ['jobs with no priority', { priority: 10 }, {}],
    ['LIFO jobs', {}, { lifo: true }],
    ['later LIFO jobs', { lifo: true }, { lifo: true }],
  ])('jobs that starve behind %s are the oldest waiting', async (_name, starving, favoured) => {
    const app = await openApp(redis, 'q', { version });
    const timestamp = Date.now() - 3 * HOUR;
    await addMany(app, 200, { ...starving, timestamp });
    await addMany(app, 50, favoured);
    expect((await openInspector(redis).queue('q')).oldestWaitingAt).toBe(timestamp);
  });

  test('a rate limit that has passed, of a job that is gone, is no failure', async () => {
    const app = await openApp(redis, 'q', { version });
    const inspector = openInspector(redis);
    const { Worker } = libraries[version];
    let runs = 0;
    const worker = app.work(
      async ({ id }) => {
        if (id !== 'limited' || ++runs > 2) return;
        await worker.rateLimit(20);
        throw Worker.RateLimitError();
      },
      { limiter: { max: 1000, duration: MINUTE } },
    );
    const finish = async (id) => {
      await app.add(id, { removeOnComplete: true });
      await expect.poll(() => redis.client.exists(app.key(id))).toBe(0);
    };

    await finish('first');
    await inspector.queue('q');
    await finish('limited');
    await redis.client.del(app.key('limiter'));
    expect(runs).toBe(3);
    expect((await inspector.queue('q')).rates.failed).toBeOneOf([0, null]);
  });

  test('a job that hangs with nothing behind it says for how long', async () => {
    const app = await openApp(redis, 'q', { version });
    await app.add('hung');
    await app.take();
    await redis.client.hset(app.key('hung'), 'processedOn', Date.now() - 16 * MINUTE);
    expect(await openInspector(redis).queue('q')).toMatchObject({
      badge: 'waiting',
      verdict: {
        kind: 'stuck',
        text: expect.stringContaining('a job has run for 16 min, and nothing finishes'),
      },
    });
  });

  test('a parent is blocked by a child that failed', async () => {
    const [, children] = [
      await openApp(redis, 'parents', { version }),
      await openApp(redis, 'children', { version }),
    ];
    await children
      .flows()
      .add({ name: 'p', queueName: 'parents', children: [{ name: 'c', queueName: 'children' }] });
    const inspector = openInspector(redis);
    expect((await inspector.queue('parents')).verdict.kind).toBe('idle');

    await children.failNext();
    expect(await inspector.queue('parents')).toMatchObject({
      verdict: { kind: 'stuck', text: 'Stuck: a parent is blocked by a failed child' },
      warnings: [expect.stringContaining('blocked')],
    });
  });
});

test('through a replica, workers are unknown and a busy one is not missed', async () => {
  const replica = await startRedis({
    flags: ['--replicaof', redis.connection.host, `${redis.connection.port}`],
  });
  onTestFinished(() => replica.close());
  await redis.client.config('SET', 'repl-diskless-sync-delay', '0');
  const app = await openApp(redis, 'q');
  await addMany(app, 5, { timestamp: Date.now() - 5 * MINUTE });
  app.work(() => new Promise(() => {}));
  await expect.poll(() => replica.client.llen(app.key('active'))).toBe(1);

  const queue = await openInspector(replica).queue('q');
  expect(queue.workers).toBeNull();
  expect(queue.verdict.kind).not.toBe('stuck');
});

test('a held lock shows that there is a worker, whatever its connection is called', async () => {
  const app = await openApp(redis, 'q');
  await addMany(app, 2, {});
  await redis.client.rpoplpush(app.key('wait'), app.key('active'));
  const inspector = openInspector(redis);
  expect((await inspector.queue('q')).workers).toBe(0);
  await redis.client.set(app.key('1:lock'), 'token');
  expect((await inspector.queue('q')).workers).toBeNull();
});

test('the waiting jobs of BullMQ Pro’s groups are unknown, with the reason', async () => {
  const app = await openApp(redis, 'q');
  await redis.client.multi().zadd(app.key('groups'), 1, 'acme').lpush(app.key('groups:acme'), 1, 2, 3).exec();
  expect(await openInspector(redis).queue('q')).toMatchObject({
    counts: { waiting: null },
    verdict: { kind: 'unknown' },
    warnings: [expect.stringContaining('BullMQ Pro keeps them in groups')],
  });
});

test('runs that Redis refuses to show are unknown, and a stored failure still counts', async () => {
  const app = await openApp(redis, 'q');
  await app.addFailed('a');
  await redis.client.acl('SETUSER', 'narrow', 'reset', 'on', '>secret', '~*', '+@all', '-xrevrange');
  expect(await openInspector({ url: redis.url.replace('//', '//narrow:secret@') }).queue('q')).toMatchObject({
    rates: { completed: null, failed: null },
    discarding: null,
    verdict: { kind: 'failing' },
    warnings: [expect.stringContaining('XREVRANGE')],
  });
});

test('runs that were trimmed from the stream before they were read are not taken for none', async () => {
  const app = await openApp(redis, 'q');
  await app.add('a');
  const inspector = openInspector(redis);
  expect((await inspector.queue('q')).rates).toEqual({ completed: 0, failed: 0 });

  await app.failNext();
  await expect.poll(async () => Date.now() - (await app.queue.getJob('a')).finishedOn).toBeGreaterThan(500);
  await app.add('b');
  await redis.client.xtrim(app.key('events'), 'MAXLEN', 1);
  expect(await inspector.queue('q')).toMatchObject({ rates: { completed: null, failed: null } });
});

test('an error on a card is masked', async () => {
  const app = await openApp(redis, 'q');
  await app.add('a', { removeOnFail: true });
  await app.failNext('Login refused: password=hunter2');
  const { topError } = await openInspector(redis).queue('q');
  expect(topError).toContain('Login refused');
  expect(topError).not.toContain('hunter2');
});

test('a stream that is trimmed to nothing says nothing of the runs', async () => {
  const app = await openApp(redis, 'q');
  await app.addFailed('dropped', { removeOnFail: true });
  await app.queue.trimEvents(0);
  expect(await openInspector(redis).queue('q')).toMatchObject({
    rates: { completed: null, failed: null },
    discarding: null,
  });
});

test('one job that fails three times is not an outage, and three jobs are', async () => {
  const app = await openApp(redis, 'q');
  await addMany(app, 50, {});
  await app.run(50);
  const inspector = openInspector(redis);
  // Runs are counted by the second, and a success ends a row of failures in its own second.
  await sleep(1100);
  await app.add('poison', { attempts: 3 });
  for (const _ of [1, 2, 3]) await app.failNext();
  expect((await inspector.queue('q')).verdict.kind).toBe('flowing');

  for (const id of ['second', 'third']) await app.addFailed(id);
  expect((await inspector.queue('q')).verdict.kind).toBe('failing');
});
