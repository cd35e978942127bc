import { expect, onTestFinished, test } from 'vitest';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { consoleForTest, signedInClient } from '../../support/api.ts';
import { openApp } from '../../support/bullmq.ts';
import { admin, openInspector } from '../../support/inspector.ts';
import { callCount } from '../../support/keyspace.ts';
import { startRedis } from '../../support/redis.ts';

async function redisWithBacklog() {
  const redis = await startRedis();
  onTestFinished(() => redis.close());
  await bullmqDriver.add(redis.client, 'q', 'waiting', jobsOf(3));
  return redis;
}

const isPaused = (redis) => redis.client.hexists('bull:q:meta', 'paused');

test.each([
  ['stop', 'start'],
  ['freeze', 'thaw'],
])(
  'after a %s counts are stale, requests fail, the ledger reads and nothing lands later',
  async (fault, recovery) => {
    const redis = await redisWithBacklog();
    const api = await signedInClient(await consoleForTest({ redisUrl: redis.url }));
    const queue = await api.queueId('q');
    const snapshot = async () => (await api.get('/queues')).body;
    await redis[fault]();

    await expect.poll(snapshot).toMatchObject({
      connections: [{ status: 'down', error: expect.stringContaining('unavailable') }],
      queues: [
        { stale: true, staleSince: expect.any(Number), counts: { waiting: 3 }, verdict: { kind: 'unknown' } },
      ],
    });
    const unavailable = { status: 503, body: { error: { code: 'redis_unavailable' } } };
    expect(await api.get(`/queues/${queue}/jobs?state=waiting`)).toMatchObject(unavailable);
    expect((await api.get('/find?id=job-0')).body.complete).toBe(false);
    await api.post('/operations', { queue, action: 'pause' });
    await expect
      .poll(async () => (await api.get('/audit')).body.entries)
      .toMatchObject([{ action: 'pause', status: 'failed', counts: { applied: 0 } }]);

    await redis[recovery]();
    await expect
      .poll(snapshot)
      .toMatchObject({ connections: [{ status: 'up' }], queues: [{ stale: false, paused: false }] });
    expect((await api.post('/operations', { queue, action: 'pause' })).body.counts.applied).toBe(1);
  },
);

test('a write that a frozen Redis finds in its socket is dropped, and was recorded as unknown', async () => {
  const redis = await redisWithBacklog();
  const inspector = openInspector(redis);
  let operation;
  let scripts;
  // A write follows its predecessor straight away only while the reading of Redis's clock is fresh.
  do {
    redis.thaw();
    await inspector.act('q', { action: 'pause' });
    await inspector.act('q', { action: 'resume' });
    scripts = await callCount(redis.client, 'evalsha');
    redis.freeze();
    operation = await inspector.act('q', { action: 'pause' });
  } while (operation.counts.unknown === 0);
  redis.thaw();

  expect(operation).toMatchObject({ status: 'failed', error: { code: 'redis_unavailable' } });
  await expect.poll(() => callCount(redis.client, 'evalsha')).toBeGreaterThan(scripts);
  expect(await isPaused(redis)).toBe(0);
});

test('a Redis that is full can still be read, paused, cleaned and drained', async () => {
  const redis = await redisWithBacklog();
  await (await openApp(redis, 'poison')).addFailed('x');
  await redis.client.config('SET', 'maxmemory', '1', 'maxmemory-policy', 'noeviction');
  await expect(redis.client.set('more', 'data')).rejects.toThrow('OOM');
  const inspector = openInspector(redis);

  expect((await inspector.queue('q')).counts.waiting).toBe(3);
  expect((await inspector.act('q', { action: 'pause' })).counts.applied).toBe(1);
  expect((await inspector.act('poison', { action: 'clean', state: 'failed' })).counts.applied).toBe(1);
  expect((await inspector.act('q', { action: 'drain' })).counts.applied).toBe(3);
  expect((await inspector.act('q', { action: 'resume' })).counts.applied).toBe(1);
});

test('one connection that is down does not hold up another', async () => {
  const [up, down] = [await redisWithBacklog(), await redisWithBacklog()];
  await down.stop();
  const inspector = openInspector(up, { redis: [`eu=${up.url}`, `us=${down.url}`] });
  expect(await inspector.queues()).toMatchObject([{ connection: 'eu', stale: false }]);
  expect((await inspector.core.sampler.current(admin)).connections.map(({ status }) => status)).toEqual([
    'up',
    'down',
  ]);
});

test('a database that does not exist is an error, and never database 0', async () => {
  const redis = await redisWithBacklog();
  const { core } = openInspector({ url: `${redis.url}/99` });
  for (let attempt = 0; attempt < 2; attempt++) {
    core.sampler.noteChange();
    expect(await core.sampler.current(admin)).toMatchObject({
      connections: [{ status: 'down', error: expect.stringContaining('DB index') }],
      queues: [],
    });
  }
});

test('a wrong password is explained, and shown nowhere', async () => {
  const redis = await redisWithBacklog();
  await redis.client.config('SET', 'requirepass', 'right');
  const running = await consoleForTest({ redisUrl: `redis://:hunter2@127.0.0.1:${redis.port}` });
  const api = await signedInClient(running);

  await expect.poll(async () => (await api.get('/queues')).body.connections[0].error).toContain('WRONGPASS');
  expect(JSON.stringify((await api.get('/queues')).body) + running.output()).not.toContain('hunter2');
});

test('a console that starts without Redis says so, at the terminal and wherever queues are missing', async () => {
  const redis = await redisWithBacklog();
  await redis.stop();
  const inspector = await consoleForTest({ redisUrl: redis.url });
  const api = await signedInClient(inspector);

  await expect.poll(inspector.output).toMatch(/^Redis .*unavailable.*\nIt keeps trying/m);
  await expect
    .poll(async () => (await api.get('/workers')).body.gaps)
    .toEqual([expect.stringContaining('unavailable')]);
});
