import { expect, onTestFinished, test } from 'vitest';
import { RedisConnection } from '../../../shared/adapters/redis/connection.ts';
import { redisForFile } from '../../support/inspector.ts';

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

test('scans take more of a quiet Redis, and give it back to an application that sets to work', async () => {
  const isQuietAfter = openScans();

  expect(await isQuietAfter(0)).toBe(false);
  expect(await isQuietAfter(64)).toBe(true);
  expect(await isQuietAfter(32, () => redis.client.incr('work'))).toBe(false);
  expect(await isQuietAfter(32)).toBe(true);
});

test('a Redis that refuses INFO is taken as busy, and asked only once', async () => {
  await redis.client.acl('SETUSER', 'blind', 'on', '>word', '~*', '+@all', '-info');

  expect(await openScans({ username: 'blind', password: 'word' })(128)).toBe(false);
  expect(await redis.client.info('errorstats')).toMatch(/NOPERM:count=1\b/);
});
