import { expect, test } from 'vitest';
import { openApp } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();

const capAt = (concurrency) => ({ action: 'set-concurrency', concurrency });

test.each(['5.81', '6.9'])(
  'under %s a cap holds workers back, and lifting it wakes them',
  async (version) => {
    const app = await openApp(redis, 'q', { version });
    const inspector = openInspector(redis);
    await inspector.act('q', capAt(1));
    expect(await app.queue.getGlobalConcurrency()).toBe(1);
    expect((await inspector.act('q', capAt(1))).skips).toEqual({ 'no-change': 1 });

    for (const id of ['a', 'b']) await app.add(id);
    await app.take();
    expect(await app.take()).toBeUndefined();

    await redis.client.del(app.key('marker'));
    expect((await inspector.act('q', capAt(null))).note).toBe('The cap was 1');
    expect(await app.queue.getGlobalConcurrency()).toBeNull();
    expect(await redis.client.zrange(app.key('marker'), 0, -1)).toEqual(['0']);
    expect((await app.take()).id).toBe('b');
  },
);

test('a cap is refused where the version ignores it', async () => {
  const app = await openApp(redis, 'q', { version: '4.18' });
  expect((await openInspector(redis).act('q', capAt(2))).error.message).toContain('before 5.9');
  expect(await redis.client.hexists(app.key('meta'), 'concurrency')).toBe(0);
});

test('a cap comes with a warning where the version is unknown', async () => {
  await openApp(redis, 'q', { version: '5.1' });
  expect((await openInspector(redis).act('q', capAt(2))).note).toContain('version is unknown');
});
