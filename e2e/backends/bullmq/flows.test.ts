import { expect, test } from 'vitest';
import { openApp } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();

async function openFlow({
  version = '6.9',
  parentId = 'p',
  parentQueue = 'parents',
  childOptions = {},
} = {}) {
  const [children, parents] = [
    await openApp(redis, 'q', { version }),
    await openApp(redis, parentQueue, { version }),
  ];
  await children.flows().add({
    name: 'parent',
    queueName: parentQueue,
    opts: { jobId: parentId },
    children: [{ name: 'child', queueName: 'q', opts: { jobId: 'c', ...childOptions } }],
  });
  return { children, parents, inspector: openInspector(redis) };
}

test.each(['p', 'order:7:total'])(
  'removing a failed child names and releases its parent %s',
  async (parentId) => {
    const { children, parents, inspector } = await openFlow({ parentId });
    await children.failNext();
    const command = { action: 'remove', state: 'failed', ids: ['c'] };

    expect((await inspector.preview('q', command)).cautions).toEqual([
      { caution: 'releases-parent', count: 1, examples: [`job ${parentId} of bull:parents`] },
    ]);
    const operation = await inspector.act('q', command);
    expect(await inspector.outcomes(operation)).toMatchObject([
      { outcome: 'applied', detail: expect.stringContaining(parentId) },
    ]);
    expect(await parents.run(1)).toEqual([parentId]);
  },
);

test('a parent with a pending child is skipped, and the child stays', async () => {
  const { inspector } = await openFlow();
  const operation = await inspector.act('parents', {
    action: 'remove',
    state: 'waiting-children',
    ids: ['p'],
  });
  expect(operation.skips).toEqual({ 'has-children': 1 });
  expect((await inspector.detail('q', 'c')).state).toBe('waiting');
});

test('draining a child never deletes its parent in the same queue', async () => {
  const { inspector } = await openFlow({ parentQueue: 'q' });
  expect((await inspector.act('q', { action: 'drain' })).counts).toMatchObject({ requested: 1, applied: 1 });
  expect((await inspector.detail('q', 'p')).state).toBe('waiting');
});

test('a child stays where its parent’s queue could not take the parent', async () => {
  const { parents, inspector } = await openFlow();
  await redis.client.set(parents.key('wait'), 'oops');
  expect((await inspector.act('q', { action: 'drain' })).skips).toEqual({ 'broken-flow': 1 });
});

async function openFailuresAroundChild(...keyRules) {
  const { children } = await openFlow();
  await children.add('before', { lifo: true });
  await children.add('after');
  for (const _ of [1, 2, 3]) await children.failNext();
  await redis.client.acl('SETUSER', 'narrow', 'reset', 'on', '>secret', '+@all', '~*');
  const inspector = openInspector({ url: redis.url.replace('//', '//narrow:secret@') });
  await inspector.queues();
  await redis.client.acl('SETUSER', 'narrow', 'resetkeys', ...keyRules);
  return { children, inspector };
}

const aroundChild = { state: 'failed', ids: ['before', 'c', 'after'] };

test.each([
  ['retry', 2],
  ['remove', 0],
])('a %s skips a child whose parent the ACL hides, and does the rest', async (action, waiting) => {
  const { children, inspector } = await openFailuresAroundChild('~bull:q:*');
  expect(await inspector.act('q', { action, ...aroundChild })).toMatchObject({
    counts: { applied: 2, unknown: 0 },
    skips: { 'broken-flow': 1 },
  });
  expect(await children.queue.getJobCounts('failed', 'waiting')).toMatchObject({ failed: 1, waiting });
});

test('a retry that Redis ends at a parent it may not write to leaves every job in line', async () => {
  const { children, inspector } = await openFailuresAroundChild('~bull:q:*', '%R~*');
  expect((await inspector.act('q', { action: 'retry', ...aroundChild })).error.code).toBe('redis_refused');
  expect(await children.run(3)).toEqual(['before', 'c', 'after']);
});

test.each(['5.81', '6.9'])(
  'under %s a parent failed by its child is flagged until the child has finished',
  async (version) => {
    const { children, parents, inspector } = await openFlow({
      version,
      childOptions: { failParentOnFailure: true },
    });
    await children.failNext();
    const worker = parents.work(async () => {});
    await expect.poll(() => parents.queue.getJobState('p')).toBe('failed');
    const retryParent = { action: 'retry', state: 'failed', ids: ['p'] };
    expect((await inspector.preview('parents', retryParent)).cautions).toMatchObject([
      { caution: 'child-failed' },
    ]);

    await inspector.act('q', { action: 'retry', state: 'failed', ids: ['c'] });
    await children.run(1);
    expect((await inspector.preview('parents', retryParent)).cautions).not.toMatchObject([
      { caution: 'child-failed' },
    ]);
    await inspector.act('parents', retryParent);
    await expect.poll(() => parents.queue.getJobState('p')).toBe('completed');
    await worker.close();
  },
);
