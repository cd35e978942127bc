import { describe, expect, test } from 'vitest';
import { jobsOf } from '../../support/drivers/index.ts';
import { openApp, versions } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { readKeyspace } from '../../support/keyspace.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';

const redis = await redisForFile();
const { client } = redis;

const obliterate = (name) => ({ action: 'obliterate', confirm: name });

const detachFrom = {
  async waiting(app) {
    await (await app.add('lost')).log('a line');
    await client.del(app.key('wait'));
  },
  async failed(app) {
    await app.addFailed('lost');
    await client.del(app.key('failed'));
  },
  async completed(app) {
    await app.add('lost');
    await app.run(1);
    await client.del(app.key('completed'));
  },
};

describe.each(versions)('under BullMQ %s', (version) => {
  test.each(Object.keys(detachFrom))('a job that %s has lost can be removed, with undo', async (state) => {
    const app = await openApp(redis, 'q', { version });
    await detachFrom[state](app);
    const before = await readKeyspace(client);
    const inspector = openInspector(redis);
    const job = await inspector.detail('q', 'lost');
    expect(job).toMatchObject({ state, problem: 'detached', payload: '{}' });
    const chosen = { state, refs: [job.ref] };
    expect((await inspector.act('q', { action: 'duplicate', ...chosen })).skips).toEqual({ detached: 1 });

    const removal = await inspector.act('q', { action: 'remove', ...chosen });
    expect(await client.keys(app.key('lost*'))).toEqual([]);
    await inspector.act('q', { action: 'undo', operation: removal.id });
    expect(await readKeyspace(client)).toEqual({ ...before, [app.key('events')]: expect.anything() });

    await inspector.act('q', { action: 'remove', state, ids: ['lost'] });
    await app.add('lost');
    expect(await app.run(1)).toEqual(['lost']);
  });
});

test('it is never retried, and can be removed together with listed jobs', async () => {
  const app = await openApp(redis, 'q');
  await detachFrom.failed(app);
  await app.addFailed('listed');
  const inspector = openInspector(redis);

  const retry = await inspector.act('q', { action: 'retry', state: 'failed', ids: ['lost'] });
  expect(retry.skips).toEqual({ detached: 1 });
  const removal = await inspector.act('q', { action: 'remove', state: 'failed', ids: ['lost', 'listed'] });
  expect(removal.counts.applied).toBe(2);
  expect(await client.exists(app.key('lost'), app.key('listed'), app.key('failed'))).toBe(0);
});

test('a job in another state, or one that a worker holds, is not removed as detached', async () => {
  const app = await openApp(redis, 'q');
  for (const id of ['running', 'unlisted']) await app.add(id).then(app.take);
  await client.lrem(app.key('active'), 1, 'unlisted');
  await app.add('later', { delay: 3_600_000 });
  await app.add('urgent', { priority: 1 });

  const ids = ['running', 'unlisted', 'later', 'urgent'];
  const removal = await openInspector(redis).act('q', { action: 'remove', state: 'waiting', ids });
  expect(removal.skips).toEqual({ changed: 3, locked: 1 });
});

test('obliterate deletes detached jobs, and releases a parent that waits for one', async () => {
  const app = await openApp(redis, 'q[1]');
  const parents = await openApp(redis, 'parents');
  await bullmqDriver.add(client, app.name, 'waiting', jobsOf(1500));
  await app.flows().add({
    name: 'parent',
    queueName: 'parents',
    opts: { jobId: 'p' },
    children: [{ name: 'child', queueName: app.name }],
  });
  await detachFrom.waiting(app);
  await app.add('listed');

  expect(await openInspector(redis).act(app.name, obliterate(app.name))).toMatchObject({ status: 'done' });
  expect((await client.keys('*')).filter((key) => key.startsWith(app.key('')))).toEqual([]);
  expect(await parents.run(1)).toEqual(['p']);
});

describe('beside a queue whose keys begin alike', () => {
  test('the jobs of `q:x` are not detached jobs of `q`', async () => {
    const neighbour = await openApp(redis, 'q:x', { version: '4.18' });
    await detachFrom.waiting(neighbour);
    await neighbour.add('theirs');
    const theirs = await readKeyspace(client);
    await detachFrom.waiting(await openApp(redis, 'q'));
    const inspector = openInspector(redis);

    await expect(inspector.detail('q', 'x:theirs')).rejects.toMatchObject({ code: 'job_not_found' });
    const removal = await inspector.act('q', { action: 'remove', state: 'waiting', ids: ['x:theirs'] });
    expect(removal.counts.applied).toBe(0);
    await inspector.act('q', obliterate('q'));
    expect(await readKeyspace(client)).toEqual(theirs);
  });

  test('the job `x:5` of `q` is not a detached job of `q:x`', async () => {
    await (await openApp(redis, 'q', { version: '4.18' })).add('x:5');
    const theirs = await readKeyspace(client);
    await openApp(redis, 'q:x', { version: '4.18' });

    await openInspector(redis).act('q:x', obliterate('q:x'));
    expect(await readKeyspace(client)).toEqual(theirs);
  });
});
