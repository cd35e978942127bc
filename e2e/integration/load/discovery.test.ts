import { EventEmitter, once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { databaseFor } from '../../support/postgres.ts';
import { drivers, jobsOf } from '../../support/drivers/index.ts';
import { startFarRedis } from '../../support/far-redis.ts';
import { admin, openInspector, redisForFile, temporaryFolder } from '../../support/inspector.ts';
import { callCount } from '../../support/keyspace.ts';
import { startRedis } from '../../support/redis.ts';
import { openStores } from '../stores/support.ts';

const redis = await redisForFile();
const names = drivers.map(({ backend }) => backend).toSorted();

async function addQueues() {
  for (const driver of drivers) await driver.add(redis.client, driver.backend, 'waiting', jobsOf(2));
}

const listNames = ({ core }) => core.registry.queues.map(({ label }) => label.name).toSorted();

/** Runs a console until it has saved what it found. */
async function record(flags, where = redis) {
  let close;
  const inspector = openInspector(where, flags, (end) => (close = end));
  inspector.core.keepHistory();
  const store = openStores({ dataDir: flags.dataDir, database: databaseFor(flags.dataDir) });
  await expect
    .poll(() => inspector.queues().then(() => store.history.connections.find('default')))
    .toBeDefined();
  return { close };
}

/** Started, with no look at Redis yet. */
async function restart(flags, where = redis) {
  const inspector = openInspector(where, flags);
  await inspector.audit({ limit: 1 });
  return inspector;
}

test('one pass over the keys finds the queues of every backend', async () => {
  await addQueues();
  await redis.client.eval("for n = 1, 20000 do redis.call('SET', 'cache:user:' .. n, 'x') end", 0);
  await redis.client.rpush('other:{mail}:pending', 'no queue');
  // Now only a search of the keys finds them.
  await redis.client.del('asynq:queues');
  await redis.client.rename('queue:sidekiq', 'shop:queue:sidekiq');
  await redis.client.rename('queues', 'shop:queues');
  const before = await callCount(redis.client, 'scan');
  const inspector = openInspector(redis);
  await inspector.core.registry.connections[0].discover();

  expect(listNames(inspector)).toEqual(names);
  expect((await callCount(redis.client, 'scan')) - before).toBeLessThan(25);
});

test('the list is not called complete while a queue that has been found is unread', async () => {
  await addQueues();
  const { sampler, registry } = openInspector(redis).core;
  await registry.connections[0].discover();
  const { reader } = registry.queues[0];
  const sample = reader.sample.bind(reader);
  const slow = new EventEmitter();
  const answering = once(slow, 'answer');
  vi.spyOn(reader, 'sample').mockImplementation((...args) => answering.then(() => sample(...args)));

  await expect
    .poll(() => sampler.current(admin))
    .toMatchObject({ connections: [{ discovering: true }], queues: { length: 2 } });
  slow.emit('answer');
  await expect
    .poll(() => sampler.current(admin))
    .toMatchObject({ connections: [{ discovering: false }], queues: { length: 3 } });
});

test('a restart knows the queues before it has searched, and drops those that have gone', async () => {
  await addQueues();
  const dataDir = temporaryFolder();
  await (await record({ dataDir })).close();

  const scans = await callCount(redis.client, 'scan');
  const inspector = await restart({ dataDir });
  expect(listNames(inspector)).toEqual(names);
  expect(await callCount(redis.client, 'scan')).toBe(scans);
  expect((await inspector.queues()).map(({ counts }) => counts.waiting)).toEqual([2, 2, 2]);

  await redis.client.flushall();
  const later = await restart({ dataDir });
  await expect.poll(later.queues).toEqual([]);
});

test('a restart with another Redis or prefix starts afresh', async ({ onTestFinished }) => {
  await addQueues();
  const dataDir = temporaryFolder();
  await (await record({ dataDir })).close();
  const elsewhere = await startFarRedis(redis, 0);
  onTestFinished(elsewhere.close);

  expect(listNames(await restart({ dataDir }, elsewhere))).toEqual([]);
  expect(listNames(await restart({ dataDir, bullPrefix: 'other' }))).toEqual([]);
});

test('a console says so if another on its store means another Redis by the same name', async ({
  onTestFinished,
}) => {
  const other = await startRedis();
  onTestFinished(() => other.close());
  const dataDir = temporaryFolder();
  onTestFinished((await record({ dataDir }, other)).close);

  const { core } = openInspector(redis, { dataDir });
  core.keepHistory();
  await expect
    .poll(async () => JSON.stringify((await core.sampler.current(admin)).connections))
    .toContain(`at ${other.url}`);
});
