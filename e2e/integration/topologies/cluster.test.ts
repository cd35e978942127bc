import getPort from 'get-port';
import { Cluster } from 'ioredis';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { RedisConnection } from '../../../shared/adapters/redis/connection.ts';
import { asynqDriver } from '../../support/drivers/asynq.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { openApp } from '../../support/bullmq.ts';
import { admin, openInspector } from '../../support/inspector.ts';
import { knownQueue } from '../../support/many-queues.ts';
import { startRedis } from '../../support/redis.ts';
import { actOnAll, fill, readAll } from './reads-and-writes.ts';

const SLOTS = 16_384;

async function startNode() {
  const bus = await getPort({ host: '127.0.0.1' });
  const node = await startRedis({
    flags: [
      '--cluster-enabled',
      'yes',
      '--cluster-port',
      `${bus}`,
      '--cluster-node-timeout',
      '3000',
      '--repl-diskless-sync-delay',
      '0',
    ],
  });
  afterAll(() => node.close());
  return { ...node, bus, id: await node.client.cluster('MYID') };
}

const nodes = [await startNode(), await startNode(), await startNode(), await startNode()];
const [masters, replica] = [nodes.slice(0, 3), nodes[3]];
const until = async (isSo) => {
  while (!(await isSo())) await new Promise((resolve) => setTimeout(resolve, 50));
};
for (const [index, { client }] of masters.entries())
  await client.cluster(
    'ADDSLOTSRANGE',
    Math.ceil((index * SLOTS) / 3),
    Math.ceil(((index + 1) * SLOTS) / 3) - 1,
  );
for (const { port, bus } of nodes.slice(1)) await nodes[0].client.cluster('MEET', '127.0.0.1', port, bus);
for (const { client } of nodes)
  await until(async () => /cluster_state:ok[^]*cluster_known_nodes:4/.test(await client.cluster('INFO')));

const client = new Cluster([nodes[0].connection]);
client.on('error', () => {});
afterAll(() => client.disconnect());

/** A driver's pipeline spans slots, which a cluster's own refuses. */
function looseClient() {
  const pipeline = (commands = []) =>
    new Proxy(
      {},
      {
        get: (_, name) =>
          name === 'exec'
            ? async () => {
                for (const [command, ...args] of commands) await client[command](...args);
              }
            : (...args) => {
                commands.push([name, ...args]);
                return pipeline(commands);
              },
      },
    );
  return { pipeline };
}

// These tags fall in the first, second and third master's slots.
const tags = ['b', 'c', 'a'];

test.each([
  [bullmqDriver, (tag) => `{${tag}}`],
  [asynqDriver, (tag) => tag],
])('from one node’s address, queues on every master are found and operable (%#)', async (driver, nameOf) => {
  for (const tag of tags) await fill(driver, looseClient(), nameOf(tag));
  for (const master of masters) expect(await master.client.dbsize()).toBeGreaterThan(5);
  const inspector = openInspector(masters[1]);

  for (const tag of tags) await readAll(inspector, driver, nameOf(tag));
  expect((await inspector.core.sampler.current(admin)).connections).toMatchObject([
    { error: null, server: { masters: 3 } },
  ]);
  for (const tag of tags) await actOnAll(inspector, driver, nameOf(tag));
});

test('queues on every master are recounted', async () => {
  const add = (tag, name) => asynqDriver.add(looseClient(), tag, 'waiting', jobsOf(1, { name }));
  for (const tag of tags) {
    await add(tag, 'first');
    const { reader, address } = await knownQueue(masters[0], tag);
    const { counts } = await reader.sample(address);
    await add(tag, 'second');
    expect((await reader.recount(address)).counts).toEqual({ ...counts, waiting: counts.waiting + 1 });
  }
});

test('a read that hangs on a frozen master does not hold up one on another', async () => {
  const connection = new RedisConnection({ ...masters[1].connection, db: 0 });
  onTestFinished(() => connection.close());
  const read = (tag) =>
    connection.scheduler
      .run('walk', () => connection.send((cluster) => cluster.get(`{${tag}}`)))
      .then(() => tag);
  await read(tags[0]);

  masters[0].freeze();
  const reads = [read(tags[0]), read(tags[1])];
  expect(await Promise.race(reads).finally(masters[0].thaw)).toBe(tags[1]);
  await Promise.allSettled(reads);
});

test('a real worker is counted, and finishes what was retried', async () => {
  const app = await openApp({ connection: client }, '{worked}');
  await bullmqDriver.add(looseClient(), '{worked}', 'failed', jobsOf(2));
  const inspector = openInspector({
    url: `redis://127.0.0.1:${await getPort()}?nodes=127.0.0.1:${masters[2].port}`,
  });
  app.work(async () => {});

  await expect.poll(() => inspector.queue('{worked}')).toMatchObject({ workers: 1 });
  await inspector.act('{worked}', { action: 'retry', state: 'failed', all: true });
  await expect.poll(() => app.queue.getCompletedCount()).toBe(2);
});

test.each([
  ['before its settings have moved', (key) => !key.endsWith(':meta')],
  ['after its settings have moved', (key) => !key.endsWith(':failed')],
])('a queue whose slot is moving is neither miscounted nor touched, %s', async (_when, movesFirst) => {
  const [from, to] = (await masters[0].client.exists('{b}').then(
    () => true,
    () => false,
  ))
    ? masters
    : [masters[1], masters[0]];
  const slot = await client.cluster('KEYSLOT', '{b}');
  await bullmqDriver.add(from.client, '{b}', 'failed', jobsOf(20));
  const inspector = openInspector(masters[2]);
  await expect.poll(() => inspector.queue('{b}')).toMatchObject({ counts: { failed: 20 } });
  const move = async (wanted) => {
    const keys = (await from.client.cluster('GETKEYSINSLOT', slot, 1000)).filter(wanted);
    await from.client.migrate('127.0.0.1', to.port, '', 0, 5000, 'KEYS', ...keys);
  };
  await to.client.cluster('SETSLOT', slot, 'IMPORTING', from.id);
  await from.client.cluster('SETSLOT', slot, 'MIGRATING', to.id);
  await move(movesFirst);

  const retry = { action: 'retry', state: 'failed', all: true };
  expect(await inspector.act('{b}', retry)).toMatchObject({
    error: { code: 'redis_unavailable' },
    counts: { applied: 0, unknown: 0 },
  });
  expect(await inspector.queue('{b}')).toMatchObject({ stale: true, counts: { failed: 20 } });

  await move(() => true);
  for (const node of [to, from, masters[2]]) await node.client.cluster('SETSLOT', slot, 'NODE', to.id);
  expect((await inspector.act('{b}', retry)).counts.applied).toBe(20);
  await inspector.act('{b}', { action: 'obliterate', confirm: '{b}' });
});

test('a sweep whose master dies is continued on its replica, and each job is retried once', async () => {
  const master = masters[2];
  await replica.client.cluster('REPLICATE', master.id);
  await bullmqDriver.add(master.client, '{a}', 'failed', jobsOf(200));
  // A connection that is up can still be a second behind, so wait for the jobs themselves.
  await expect.poll(() => master.client.wait(1, 100)).toBe(1);
  const inspector = openInspector(masters[0]);
  const started = await inspector.start('{a}', {
    action: 'retry',
    state: 'failed',
    all: true,
    ratePerSecond: 5,
  });
  await expect.poll(() => master.client.llen('bull:{a}:wait')).toBeGreaterThan(2);
  await master.close();

  expect(await inspector.finished(started)).toMatchObject({
    status: 'failed',
    error: { code: 'redis_unavailable' },
  });
  await expect
    .poll(() => inspector.queue('{a}'), { timeout: 60_000, interval: 250 })
    .toMatchObject({ stale: false });
  let last = started;
  await expect
    .poll(
      async () => {
        const next = await inspector.act('{a}', { action: 'retry', operation: last.id });
        if (next.counts.requested > 0) last = next;
        return next.status;
      },
      { interval: 250 },
    )
    .toBe('done');
  const places = [
    ...(await replica.client.lrange('bull:{a}:wait', 0, -1)),
    ...(await replica.client.zrange('bull:{a}:failed', 0, -1)),
  ];
  expect([places.length, new Set(places).size]).toEqual([200, 200]);
});
