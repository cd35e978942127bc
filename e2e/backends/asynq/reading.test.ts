import { expect, test } from 'vitest';
import { discoverQueues } from '../../../shared/adapters/asynq/discovery.ts';
import { GroupIndex } from '../../../shared/adapters/asynq/groups.ts';
import { ServerInfo } from '../../../shared/adapters/asynq/schema.ts';
import { unwrap } from '../../../shared/adapters/connection.ts';
import { admin, idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { readKeyspace } from '../../support/keyspace.ts';
import { baseOf, seconds, storeTask } from '../../support/drivers/asynq.ts';

const redis = await redisForFile();
const { client } = redis;
const base = baseOf('q');
const now = seconds(Date.now());

const add = (state, task, queue = 'q') => client.pipeline(storeTask(queue, state, task)).exec();
const addToGroup = (group, id, score = now) =>
  add('aggregating', { score, message: { id }, fields: { group } });

async function addServer(name, info, expiry = now + 600) {
  const key = `asynq:servers:{${name}}`;
  if (info) await client.set(key, Buffer.from(ServerInfo.encode({ status: 'active', ...info }).finish()));
  await client.zadd('asynq:servers', expiry, key);
}

test('the `failed` counter is not the failed count, and a paused backlog stays in `pending`', async () => {
  await add('pending', { message: { id: 'p' } });
  await add('archived', { score: now, message: { id: 'a' } });
  await client.mset(`${base}failed`, 900, `${base}paused`, now);

  expect(await openInspector(redis).queue('q')).toMatchObject({
    paused: true,
    counts: { failed: 1, waiting: 0, paused: 1 },
    states: { pending: 1 },
  });
});

test('a queue shows if it is registered, served or has tasks, but not for its counters', async () => {
  await add('pending', { message: { id: 'p' } }, 'unregistered');
  await client.del('asynq:queues');
  await client.sadd('asynq:queues', 'empty');
  await addServer('a', { concurrency: 1, queues: { served: 1 } });
  await client.mset(`${baseOf('deleted')}processed`, 5, `${baseOf('deleted')}failed:2026-01-01`, 1);

  const names = (await openInspector(redis).queues()).map(({ name }) => name);
  expect(names.toSorted()).toEqual(['empty', 'served', 'unregistered']);
});

test('global keys of another type harm nothing, and a queue’s own are named', async () => {
  await add('pending', { message: { id: 'p' } });
  await client.mset('asynq:queues', 'x', 'asynq:servers', 'x', `${base}retry`, 'x');
  const inspector = openInspector(redis);

  expect(await inspector.queue('q')).toMatchObject({
    counts: { waiting: 1, delayed: null },
    warnings: [`The key ${base}retry is a string, where Asynq keeps a zset.`],
  });
  expect((await inspector.act('q', { action: 'drain' })).error.code).toBe('conflict');
  expect(await client.llen(`${base}pending`)).toBe(1);
});

test('concurrency sums the live, active servers of a queue, and dead entries are left in place', async () => {
  await addServer('alone', { concurrency: 4, queues: { q: 1 } });
  await addServer('both', { concurrency: 10, queues: { q: 6, shared: 1 } });
  await addServer('own', { concurrency: 3, queues: { own: 1 } });
  await addServer('stopping', { concurrency: 100, queues: { q: 1 }, status: 'stopped' });
  await addServer('expired', null, now - 60);
  const before = await readKeyspace(client);
  const inspector = openInspector(redis);

  expect(await inspector.queue('q')).toMatchObject({ workers: 2, concurrency: { value: 14, shared: true } });
  expect((await inspector.queue('own')).concurrency).toEqual({ value: 3, source: 'workers', shared: false });
  expect(await readKeyspace(client)).toEqual(before);
});

test('an active task whose lease has ended is flagged', async () => {
  await add('active', { message: { id: 'held' } });
  await add('active', { message: { id: 'lost' } });
  await client.zadd(`${base}lease`, now + 600, 'held', now - 60, 'lost');
  expect((await openInspector(redis).queue('q')).warnings).toEqual([
    expect.stringContaining('1 active task has lost its server'),
  ]);
});

test('a task that is waiting for its retry counts as a recent failure', async () => {
  await add('retry', { score: now + 30, message: { id: 'r', retried: 1, lastFailedAt: now - 5 } });
  expect(await openInspector(redis).queue('q')).toMatchObject({
    counts: { delayed: 1, failed: 0 },
    newestFailureAt: (now - 5) * 1000,
    verdict: { kind: 'failing' },
  });
});

test('a failure in the middle of the retry set shows by the counter', async () => {
  await add('retry', { score: now + 30, message: { id: 'r', retried: 9, lastFailedAt: now - 9000 } });
  await client.set(`${base}failed`, 9);
  const inspector = openInspector(redis);
  expect((await inspector.queue('q')).verdict.kind).not.toBe('failing');
  await client.incr(`${base}failed`);
  expect((await inspector.queue('q')).newestFailureAt).toBeGreaterThanOrEqual(now * 1000);
});

test('`pending_since` is unknown where it is missing, and ignored outside `pending`', async () => {
  const fields = { pending_since: '1700000000123456789' };
  await add('pending', { message: { id: 'requeued' } });
  await add('pending', { message: { id: 'fresh' }, fields });
  await add('archived', { score: now, message: { id: 'archived' }, fields });
  const inspector = openInspector(redis);

  expect((await inspector.queue('q')).oldestWaitingAt).toBeNull();
  expect((await inspector.rows('q', 'pending')).map((row) => row.enqueuedAt)).toEqual([null, 1700000000123]);
  expect((await inspector.detail('q', 'archived')).enqueuedAt).toBeNull();
});

test('a completed task shows when it completed, not when it expires', async () => {
  await add('completed', { score: now + 3600, message: { id: 'c', completedAt: now - 60, retention: 3660 } });
  expect(await openInspector(redis).detail('q', 'c')).toMatchObject({
    finishedAt: (now - 60) * 1000,
    attempts: 1,
    options: { retentionSeconds: 3660 },
    timeline: [{ key: 'completedAt' }, { key: 'expiresAt', at: (now + 3600) * 1000 }],
  });
});

test('a payload is text where it can be, and else hex in a row and base64 in the drawer', async () => {
  await add('pending', { message: { id: 'text', payload: '{\n"a":1}' } });
  await add('pending', { message: { id: 'binary', payload: [0xff, 0x00, 0xfe] } });
  await add('pending', { message: { id: 'none' } });
  const inspector = openInspector(redis);

  expect((await inspector.rows('q', 'pending')).map((row) => row.preview)).toEqual([
    '{\n"a":1}',
    'ff 00 fe',
    '',
  ]);
  expect(await inspector.detail('q', 'binary')).toMatchObject({
    payload: '/wD+',
    payloadEncoding: 'base64',
    payloadBytes: 3,
    problem: null,
  });
  expect(await inspector.detail('q', 'none')).toMatchObject({ payload: '', payloadBytes: 0, problem: null });
});

test('a long error or header does not spoil a row, and is whole in the drawer', async () => {
  const errorMsg = `x${'é'.repeat(3000)}`;
  const headers = Object.fromEntries(
    Array.from({ length: 300 }, (_, index) => [`h${index}`, 'v'.repeat(index * 10)]),
  );
  await add('archived', { score: now, message: { id: 'a', errorMsg, headers, retry: 3, lastFailedAt: now } });
  const inspector = openInspector(redis);

  expect(await inspector.rows('q', 'archived')).toMatchObject([
    { error: errorMsg.slice(0, 500), problem: null, maxAttempts: 4 },
  ]);
  expect(await inspector.detail('q', 'a')).toMatchObject({
    error: errorMsg,
    extras: [{ label: 'Headers', text: JSON.stringify(headers) }],
  });
});

test('groups page as one list, also while a group empties', async () => {
  const ids = ['a', 'b', 'c'].flatMap((group) => [0, 1, 2].map((index) => `${group}${index}`));
  for (const id of ids) await addToGroup(id[0], id, now + Number(id[1]));
  const inspector = openInspector(redis);
  const { id: queueId, states } = await inspector.queue('q');
  const at = async (offset) =>
    idsOf((await inspector.core.jobs.page(admin, queueId, { state: 'aggregating', offset, limit: 2 })).jobs);

  expect(states.aggregating).toBe(9);
  for (const limit of [1, 2, 3, 200])
    expect(idsOf(await inspector.rows('q', 'aggregating', undefined, limit))).toEqual(ids);
  expect([await at(5), await at(-4), await at(9)]).toEqual([['b2', 'c0'], ['b2', 'c0'], []]);

  const { nextCursor } = await inspector.page('q', 'aggregating', undefined, 4);
  await client.del(`${base}g:b`);
  expect(idsOf(await inspector.rows('q', 'aggregating', nextCursor))).toEqual(['c0', 'c1', 'c2']);
});

test('a group that Asynq has stopped listing is still counted and listed', async () => {
  await addToGroup('stray', 's');
  await client.del(`${base}groups`);
  const inspector = openInspector(redis);

  expect((await inspector.queue('q')).states.aggregating).toBe(1);
  expect(idsOf(await inspector.rows('q', 'aggregating'))).toEqual(['s']);
});

test('an unlisted group counts as soon as the search meets it, and is forgotten once it is gone', async () => {
  await addToGroup('stray', 's');
  await client.del(`${base}groups`);
  const groups = new GroupIndex(unwrap(openInspector(redis).core.registry.connections[0].redis));
  const search = (...slices) =>
    discoverQueues('asynq', async () => ({ names: [] }), groups, {
      scanKeys: () => slices,
      isKnown: () => false,
    });

  for await (const [queue] of search([`${base}g:stray`], [])) if (queue) break;
  expect(groups.getStrays({ identity: base })).toEqual(['stray']);

  for await (const _ of search([]));
  expect(groups.getStrays({ identity: base })).toEqual([]);
});

test('with more groups than one sample can count, the figure says so', async () => {
  await Promise.all(Array.from({ length: 400 }, (_, index) => addToGroup(`user-${index}`, `t${index}`)));
  const inspector = openInspector(redis);

  expect((await inspector.queue('q')).tally).toMatchObject({ states: ['aggregating'], partial: true });
  expect(await inspector.rows('q', 'aggregating')).toHaveLength(400);
});
