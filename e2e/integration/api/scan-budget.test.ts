import { Pacer, RedisLink } from '@queue-inspector/shared/adapters';
import { expect, onTestFinished, test } from 'vitest';
import { redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();

const budget = { share: 1 / 3, quietShare: 1, burstMs: 1000 };

function openPacer(credentials = {}) {
  const link = new RedisLink({ ...redis.connection, db: 0, ...credentials });
  onTestFinished(() => link.close());
  const pacer = new Pacer(link, budget);

  return async function shareAfter(slices, between = async (): Promise<unknown> => undefined) {
    for (let done = 0; done < slices; done++) {
      await pacer.run(() => link.send((client) => client.ping()));
      await between();
    }
    return pacer.share;
  };
}

test('scans take more of a quiet Redis, and give it back to an application that sets to work', async () => {
  const shareAfter = openPacer();

  expect(await shareAfter(0)).toBe(budget.share);
  expect(await shareAfter(64)).toBe(budget.quietShare);
  expect(await shareAfter(32, () => redis.client.incr('work'))).toBe(budget.share);
  expect(await shareAfter(32)).toBe(budget.quietShare);
});

test('a Redis that refuses INFO is taken as busy, and asked only once', async () => {
  await redis.client.acl('SETUSER', 'blind', 'on', '>word', '~*', '+@all', '-info');

  expect(await openPacer({ username: 'blind', password: 'word' })(128)).toBe(budget.share);
  expect(await redis.client.info('errorstats')).toMatch(/NOPERM:count=1\b/);
});
