import { expect, onTestFinished, test, vi } from 'vitest';
import { RedisConnection } from '../../../shared/adapters/redis/connection.ts';
import { drivers, jobsOf } from '../../support/drivers/index.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();

function openScans(credentials = {}) {
  const connection = new RedisConnection({ ...redis.connection, db: 0, ...credentials });
  onTestFinished(() => connection.close());

  return async function isQuietAfter(slices, between = async (): Promise<unknown> => undefined) {
    for (let done = 0; done < slices; done++) {
      await connection.scheduler.run('scan', () => connection.send((client) => client.ping()));
      await between();
    }
    return connection.scheduler.isQuiet;
  };
}

test('the console takes more of a quiet Redis, and gives it back to an application that sets to work', async () => {
  const isQuietAfter = openScans();

  expect(await isQuietAfter(0)).toBe(false);
  expect(await isQuietAfter(64)).toBe(true);
  await expect.poll(() => isQuietAfter(64, () => redis.client.incr('work'))).toBe(false);
  expect(await isQuietAfter(32)).toBe(true);
});

test('a Redis that refuses INFO is taken as busy, and asked only once', async () => {
  await redis.client.acl('SETUSER', 'blind', 'on', '>word', '~*', '+@all', '-info');

  expect(await openScans({ username: 'blind', password: 'word' })(128)).toBe(false);
  expect(await redis.client.info('errorstats')).toMatch(/NOPERM:count=1\b/);
});

test.each(drivers)('a sweep of $backend waits for the share, unless it is at full speed', async (driver) => {
  await driver.add(redis.client, 'q', 'failed', jobsOf(600));
  const inspector = openInspector(redis);
  await inspector.queue('q');
  const { scheduler } = inspector.core.registry.queues[0];
  const pace = vi.spyOn(scheduler, 'pace');

  const fast = await inspector.act('q', {
    action: 'retry',
    state: driver.states.failed,
    all: true,
    fullSpeed: true,
  });
  expect(fast).toMatchObject({ counts: { applied: 600 }, settings: { fullSpeed: true } });
  const atFullSpeed = pace.mock.calls.length;
  expect(atFullSpeed).toBeLessThan(6);

  expect((await inspector.act('q', { action: 'drain', keepCopy: false })).counts.applied).toBe(600);
  expect(pace.mock.calls.length - atFullSpeed).toBeGreaterThan(6);
});
