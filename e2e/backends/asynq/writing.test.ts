import { expect, test } from 'vitest';
import { ServerInfo } from '../../../shared/adapters/asynq/schema.ts';
import { HOUR } from '../../support/drivers/index.ts';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { callCount } from '../../support/keyspace.ts';
import { record } from '../../support/recording.ts';
import { baseOf, seconds, storeTask } from '../../support/drivers/asynq.ts';

const redis = await redisForFile();
const { client } = redis;
const base = baseOf('q');
const now = seconds(Date.now());

const add = (state, task, queue = 'q') => client.pipeline(storeTask(queue, state, task)).exec();
const archive = (id, message = {}, fields = {}) =>
  add('archived', { score: now, message: { id, ...message }, fields });
const obliterate = { action: 'obliterate', confirm: 'q' };

test('a retry leaves the message as it is, unknown fields included, and starts the wait anew', async () => {
  await archive('a', { retry: 2, retried: 2 }, { pending_since: '1', result: 'kept' });
  const msg = Buffer.concat([await client.hgetBuffer(`${base}t:a`, 'msg'), Buffer.from([0xa0, 0x06, 0x07])]);
  await client.hset(`${base}t:a`, { msg });
  const inspector = openInspector(redis);
  await inspector.act('q', { action: 'retry', state: 'archived', ids: ['a'] });

  expect(await client.hgetBuffer(`${base}t:a`, 'msg')).toEqual(msg);
  expect(await client.hgetall(`${base}t:a`)).toMatchObject({ state: 'pending', result: 'kept' });
  expect((await inspector.detail('q', 'a')).enqueuedAt).toBeGreaterThanOrEqual(now * 1000);
});

test('a retry says beforehand which tasks get one run only, and which are past their deadline', async () => {
  await archive('exhausted', { retry: 2, retried: 2 });
  await archive('late', { retry: 5, deadline: now - 60 });
  await archive('skipped-retry', { retry: 5, deadline: now + 600 });
  const ids = ['exhausted', 'late', 'skipped-retry'];

  expect(await openInspector(redis).preview('q', { action: 'retry', state: 'archived', ids })).toMatchObject({
    count: 3,
    cautions: [
      { caution: 'last-attempt', count: 1 },
      { caution: 'deadline-passed', count: 1 },
    ],
  });
});

test('600 ids without a hash and an undecodable message are removable rows, and are never pushed', async () => {
  const good = Array.from({ length: 400 }, (_, index) => `good-${index}`);
  await Promise.all(good.map((id) => archive(id)));
  await client.zadd(
    `${base}archived`,
    ...Array.from({ length: 600 }, (_, index) => [now + 1, `gone-${index}`]).flat(),
  );
  await archive('garbled');
  await client.hset(`${base}t:garbled`, 'msg', Buffer.from([0x0a, 0xff, 0xff]));
  const inspector = openInspector(redis);
  const rows = await inspector.rows('q', 'archived');
  const withProblem = (problem) => rows.filter((row) => row.problem === problem);
  const actOn = (action, some) =>
    inspector.act('q', { action, state: 'archived', refs: some.map(({ ref }) => ref) });

  expect([withProblem('data-missing').length, idsOf(withProblem('unreadable'))]).toEqual([600, ['garbled']]);
  expect(await inspector.detail('q', 'garbled')).toMatchObject({ payload: 'Cv//', problem: 'unreadable' });
  expect((await actOn('retry', rows.slice(-500))).skips).toEqual({ 'data-missing': 99, unreadable: 1 });
  expect((await client.lrange(`${base}pending`, 0, -1)).toSorted()).toEqual(good.toSorted());
  expect((await inspector.act('q', { action: 'clean', state: 'archived' })).counts.applied).toBe(601);
  expect(await client.exists(`${base}archived`, `${base}t:garbled`)).toBe(0);
});

test('removing a stale entry spares the later task that has taken its id', async () => {
  await client.zadd(`${base}archived`, now, 'reused');
  await add('pending', { message: { id: 'reused' } });
  const inspector = openInspector(redis);

  expect(await inspector.rows('q', 'archived')).toMatchObject([{ problem: 'data-missing' }]);
  await inspector.act('q', { action: 'clean', state: 'archived' });
  expect(await inspector.detail('q', 'reused')).toMatchObject({ state: 'pending', problem: null });
});

test('an active stub can be removed, and a running task cannot', async () => {
  await add('active', { message: { id: 'real' } });
  await client.multi().lpush(`${base}active`, 'stub').hset(`${base}t:stub`, 'state', 'active').exec();
  await client.zadd(`${base}lease`, now + 30, 'real', now + 30, 'stub');
  const removal = await openInspector(redis).act('q', {
    action: 'remove',
    state: 'active',
    ids: ['real', 'stub'],
  });

  expect(removal).toMatchObject({ counts: { applied: 1 }, skips: { locked: 1 } });
  expect(await client.zrange(`${base}lease`, 0, -1)).toEqual(['real']);
  expect(await client.keys(`${base}t:*`)).toEqual([`${base}t:real`]);
  expect(await callCount(client, 'publish')).toBe(0);
});

test('a task that trimming left in no set is shown as detached, and can only be removed', async () => {
  await archive('trimmed');
  await client.del(`${base}archived`);
  const inspector = openInspector(redis);
  const command = { state: 'archived', ids: ['trimmed'] };

  expect(await inspector.detail('q', 'trimmed')).toMatchObject({ state: 'archived', problem: 'detached' });
  expect((await inspector.act('q', { action: 'retry', ...command })).skips).toEqual({ detached: 1 });
  await inspector.act('q', { action: 'remove', ...command });
  expect(await client.keys('*')).toEqual(['asynq:queues']);
});

test('a delete releases the lock named by the hash or the message, if the task still owns it', async () => {
  const lock = (name) => `${base}unique:${name}:`;
  await add('pending', { message: { id: 'owner' }, fields: { unique_key: lock('a') } });
  await add('pending', { message: { id: 'former' }, fields: { unique_key: lock('b') } });
  await add('pending', { message: { id: 'grouped', uniqueKey: lock('c') }, fields: { group: 'g' } });
  await client.mset(lock('a'), 'owner', lock('b'), 'successor', lock('c'), 'grouped');

  await openInspector(redis).act('q', { action: 'drain' });
  expect(await client.keys(`${base}*`)).toEqual([lock('b')]);
});

test('clean goes by when a task completed or failed, and skips what has no age', async () => {
  const [old, young] = [now - 7200, now - 60];
  await add('completed', { score: now + 9000, message: { id: 'old-completed', completedAt: old } });
  await add('completed', { score: now + 10, message: { id: 'young-completed', completedAt: young } });
  await add('retry', { score: now + 9000, message: { id: 'old-retry', lastFailedAt: old } });
  await add('retry', { score: now + 10, message: { id: 'young-retry', lastFailedAt: young } });
  await add('scheduled', { score: now + 10, message: { id: 'scheduled' } });
  await add('pending', { message: { id: 'requeued' } });
  const inspector = openInspector(redis);
  const clean = (state, graceMs) => inspector.act('q', { action: 'clean', state, graceMs });

  for (const state of ['completed', 'retry']) {
    expect(idsOf(await inspector.outcomes(await clean(state, HOUR)))).toEqual([`old-${state}`]);
  }
  for (const state of ['scheduled', 'pending']) {
    expect((await clean(state, HOUR)).skips).toEqual({ 'no-age': 1 });
    expect((await clean(state, 0)).counts.applied).toBe(1);
  }
});

async function addBatch() {
  await add('aggregating', { score: now, message: { id: 'merging' }, fields: { group: 'g' } });
  await client.rename(`${base}g:g`, `${base}g:g:uuid`);
  await client.zadd(`${base}aggregation_sets`, now + 120, `${base}g:g:uuid`);
}

test('a task in a batch is not counted or touched, and a group goes with its last task', async () => {
  await addBatch();
  await add('aggregating', { score: now, message: { id: 'waiting' }, fields: { group: 'g' } });
  const inspector = openInspector(redis);

  expect((await inspector.queue('q')).states.aggregating).toBe(1);
  expect(await inspector.detail('q', 'merging')).toMatchObject({ state: 'aggregating', problem: null });
  expect(
    await inspector.act('q', { action: 'remove', state: 'aggregating', ids: ['merging', 'waiting'] }),
  ).toMatchObject({
    counts: { applied: 1 },
    skips: { 'being-merged': 1 },
  });
  expect(await client.exists(`${base}groups`)).toBe(0);
});

test('obliterate is refused while a task runs, and leaves the queue unpaused', async () => {
  await add('active', { message: { id: 'running' } });
  await archive('kept');
  expect(await openInspector(redis).act('q', obliterate)).toMatchObject({ error: { code: 'conflict' } });
  expect([await client.exists(`${base}paused`), await client.zcard(`${base}archived`)]).toEqual([0, 1]);
});

test('obliterate takes groups, batches, locks, counters and detached tasks, and no other queue’s keys', async () => {
  const neighbours = ['q}:t', 'q*', 'qq'];
  for (const name of neighbours) await add('pending', { message: { id: 'theirs' } }, name);
  const before = await client.keys('*');
  await addBatch();
  await add('completed', { score: now + 60, message: { id: 'done' } });
  await client.hset(`${base}t:trimmed`, 'state', 'archived');
  await client.mset(`${base}unique:job:`, 'x', `${base}processed`, 1, `${base}failed:2026-01-01`, 1);
  await client.sadd(`${base}groups`, 'emptied');

  expect(await openInspector(redis).act('q', obliterate)).toMatchObject({
    status: 'done',
    counts: { applied: 2 },
  });
  expect((await client.keys('*')).toSorted()).toEqual(before.toSorted());
  expect((await client.smembers('asynq:queues')).toSorted()).toEqual(neighbours.toSorted());
});

test('obliterate keeps the name registered while a server subscribes to it', async () => {
  await archive('a');
  await client.set('asynq:servers:{a}', Buffer.from(ServerInfo.encode({ queues: { q: 1 } }).finish()));
  await client.zadd('asynq:servers', now + 600, 'asynq:servers:{a}');
  await openInspector(redis).act('q', obliterate);
  expect([await client.smembers('asynq:queues'), await client.keys(`${base}*`)]).toEqual([['q'], []]);
});

test('pausing a queue that has been deleted meanwhile is refused', async () => {
  await archive('a');
  const inspector = openInspector(redis);
  await inspector.queue('q');
  await client.flushall();
  expect((await inspector.act('q', { action: 'pause' })).error.code).toBe('conflict');
  expect(await client.keys('*')).toEqual([]);
});

test('a full Redis can still be paused and cleaned', async ({ onTestFinished }) => {
  await archive('a');
  const inspector = openInspector(redis);
  await inspector.queue('q');
  await client.config('SET', 'maxmemory', 1);
  onTestFinished(() => client.config('SET', 'maxmemory', 0));

  for (const command of [{ action: 'pause' }, { action: 'clean', state: 'archived' }])
    expect(await inspector.act('q', command)).toMatchObject({ status: 'done', counts: { applied: 1 } });
});

test('an undo brings back a task’s group, result and lock, with the time the lock had left', async () => {
  const lock = `${base}unique:job:`;
  const message = { id: 'a', uniqueKey: lock, payload: [0xff, 0x00] };
  await add('aggregating', { score: now, message, fields: { group: 'g', result: Buffer.from([0xfe]) } });
  await client.set(lock, 'a', 'EX', 600);
  const before = (await record(client)).keys;
  const inspector = openInspector(redis);

  const { id } = await inspector.act('q', { action: 'remove', state: 'aggregating', all: true });
  expect(await client.keys(`${base}*`)).toEqual([]);
  await inspector.act('q', { action: 'undo', operation: id });
  expect((await record(client)).keys).toEqual(before);
  expect(await client.ttl(lock)).toBeGreaterThan(0);
});
