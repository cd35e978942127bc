import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { drivers, jobsOf } from '../../support/drivers/index.ts';
import { admin, openInspector } from '../../support/inspector.ts';
import { startRedis } from '../../support/redis.ts';
import { actOnAll, fill, readAll } from './reads-and-writes.ts';

async function start(options?) {
  const redis = await startRedis(options);
  onTestFinished(() => redis.close());
  return redis;
}

function inDatabase3({ connection }) {
  const client = new Redis({ ...connection, db: 3 }).on('error', () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

test('behind Sentinel, database 3 is operable, and a sweep goes on after a failover', async () => {
  const master = await start({ flags: ['--repl-diskless-sync-delay', '0'] });
  const replica = await start({ flags: ['--replicaof', '127.0.0.1', `${master.port}`] });
  await expect.poll(() => replica.client.info('replication')).toContain('master_link_status:up');
  const sentinel = await start({
    flags: ['--sentinel'],
    config: `sentinel monitor main 127.0.0.1 ${master.port} 1\nsentinel down-after-milliseconds main 3000\nsentinel failover-timeout main 5000\n`,
  });
  const inspector = openInspector({ url: `redis://main/3?sentinels=127.0.0.1:${sentinel.port}` });
  const [before, after] = [inDatabase3(master), inDatabase3(replica)];
  for (const driver of drivers) {
    await fill(driver, before, driver.backend);
    await readAll(inspector, driver, driver.backend);
    await actOnAll(inspector, driver, driver.backend);
  }

  await drivers[0].add(before, 'q', 'failed', jobsOf(200));
  const started = await inspector.start('q', {
    action: 'remove',
    state: 'failed',
    all: true,
    ratePerSecond: 5,
  });
  await expect.poll(() => after.zcard('bull:q:failed')).toBeLessThan(198);
  await master.close();

  expect(await inspector.finished(started)).toMatchObject({
    status: 'failed',
    error: { code: 'redis_unavailable' },
  });
  // Sentinel names the new master before it announces the switch, on which clients connect once more.
  await expect
    .poll(() => sentinel.client.call('SENTINEL', 'MASTER', 'main'), { timeout: 60_000 })
    .toContain(`${replica.port}`);
  await expect
    .poll(() => inspector.queue('q'), { timeout: 60_000, interval: 250 })
    .toMatchObject({ stale: false });
  const rest = await inspector.act('q', { action: 'remove', operation: started.id });
  expect(rest).toMatchObject({ status: 'done', error: null });
  await inspector.act('q', { action: 'undo', operation: rest.id });
  expect(await after.zcard('bull:q:failed')).toBe(200);

  const [{ error }] = (await openInspector(sentinel).core.sampler.current(admin)).connections;
  expect(error).toContain('that address is a Sentinel');
});
