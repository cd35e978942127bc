import { expect, test } from 'vitest';
import { jobsOf } from '../../support/drivers/index.ts';
import { openApp, versions } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { readKeyspace } from '../../support/keyspace.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';

const redis = await redisForFile();

const undoOf = ({ id }) => ({ action: 'undo', operation: id });

test.each(versions)(
  'a waiting worker of %s runs drained jobs in their old order after an undo',
  async (version) => {
    const app = await openApp(redis, 'q', { version });
    for (const id of ['a', 'b']) await app.add(id);
    await app.add('ranked', { priority: 5 });
    await app.add('soon', { delay: 1500 });
    const inspector = openInspector(redis);
    const drain = await inspector.act('q', { action: 'drain', includeDelayed: true });
    const ran = app.run(4);
    await expect.poll(async () => (await redis.client.client('LIST')).includes('flags=b')).toBe(true);

    await inspector.act('q', undoOf(drain));
    expect((await ran).filter((id) => id.length === 1)).toEqual(['a', 'b']);
  },
);

test('jobs drained from a queue that is paused afterwards come back paused', async () => {
  const app = await openApp(redis, 'q', { version: '5.81' });
  await app.add('old');
  const inspector = openInspector(redis);
  const drain = await inspector.act('q', { action: 'drain' });
  await app.queue.pause();
  await app.add('new');
  await inspector.act('q', undoOf(drain));
  await app.queue.resume();
  expect(await app.run(2)).toEqual(['old', 'new']);
});

test('logs and the deduplication key come back, unless another job has taken that key', async () => {
  const app = await openApp(redis, 'q');
  await (await app.add('a', { deduplication: { id: 'x' } })).log('One line');
  await app.add('b', { deduplication: { id: 'y' } });
  const inspector = openInspector(redis);
  const drain = await inspector.act('q', { action: 'drain' });
  await app.add('successor', { deduplication: { id: 'y' } });

  expect((await inspector.act('q', undoOf(drain))).skips).toEqual({ 'id-taken': 1 });
  expect((await app.queue.getJobLogs('a')).logs).toEqual(['One line']);
  expect(await redis.client.mget(app.key('de:x'), app.key('de:y'))).toEqual(['a', 'successor']);
});

test('a child returns to a parent that still waits, and is named beforehand if its parent has moved on', async () => {
  const app = await openApp(redis, 'q');
  const children = ['one', 'two'].map((jobId) => ({ name: 'child', queueName: 'q', opts: { jobId } }));
  await app.flows().add({ name: 'parent', queueName: 'parents', opts: { jobId: 'p' }, children });
  const inspector = openInspector(redis);
  const remove = (...ids) => inspector.act('q', { action: 'remove', state: 'waiting', ids });

  await inspector.act('q', undoOf(await remove('one')));
  expect((await readKeyspace(redis.client))['bull:parents:p:dependencies']).toEqual([
    'bull:q:one',
    'bull:q:two',
  ]);
  expect(await inspector.preview('q', undoOf(await remove('one', 'two')))).toMatchObject({
    count: 0,
    skips: { 'parent-moved-on': 2 },
  });
});

test('a job near the front of a very long list regains its place', async () => {
  await bullmqDriver.add(redis.client, 'q', 'waiting', jobsOf(5));
  await redis.client.lpush(
    'bull:q:wait',
    Array.from({ length: 250_000 }, (_, index) => `later-${index}`),
  );
  const inspector = openInspector(redis);
  await inspector.act(
    'q',
    undoOf(await inspector.act('q', { action: 'remove', state: 'waiting', ids: ['job-2'] })),
  );
  expect(await redis.client.lrange('bull:q:wait', -6, -1)).toEqual([
    'later-0',
    'job-4',
    'job-3',
    'job-2',
    'job-1',
    'job-0',
  ]);
});

test('a job too large to copy is deleted only without a copy', async () => {
  await bullmqDriver.add(
    redis.client,
    'q',
    'failed',
    jobsOf(1, { payload: `["${'x'.repeat(7 * 2 ** 20)}"]` }),
  );
  const inspector = openInspector(redis);
  const clean = { action: 'clean', state: 'failed' };
  expect((await inspector.act('q', clean)).skips).toEqual({ 'too-large-to-copy': 1 });
  expect((await inspector.act('q', { ...clean, keepCopy: false })).counts.applied).toBe(1);
});
