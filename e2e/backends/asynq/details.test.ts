import { expect, test } from 'vitest';
import {
  EnqueueEvent,
  SchedulerEntryMessage,
  ServerInfo,
  WorkerInfo,
} from '../../../shared/adapters/asynq/schema.ts';
import { admin, idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { baseOf, seconds, storeTask } from '../../support/drivers/asynq.ts';

const redis = await redisForFile();
const { client } = redis;
const base = baseOf('q');
const now = seconds(Date.now());
const everything = {};

const add = (state, task, queue = 'q') => client.pipeline(storeTask(queue, state, task)).exec();
const encode = (type, fields) => Buffer.from(type.encode(fields).finish());

async function open() {
  const inspector = openInspector(redis);
  return { ...inspector, queue: (await inspector.queue('q')).id };
}

test('a server’s report names the worker and start of its own task alone, whatever the payload’s size', async () => {
  for (const id of ['held', 'lost', 'namesake']) await add('active', { message: { id, type: 'export' } });
  await client.zadd(`${base}lease`, now + 600, 'held', now - 60, 'lost', now + 600, 'namesake');
  const server = { host: 'box', pid: 7, serverId: 's', concurrency: 4, queues: { q: 1, other: 1 } };
  await client.zadd('asynq:servers', now + 600, 'asynq:servers:{box:7:s}');
  await client.set('asynq:servers:{box:7:s}', encode(ServerInfo, { ...server, status: 'stopped' }));
  // Field 6, of 65,536 bytes.
  const payload = Buffer.concat([Buffer.from([0x32, 0x80, 0x80, 0x04]), Buffer.alloc(65_536)]);
  const reportIn = (queue) =>
    Buffer.concat([payload, encode(WorkerInfo, { queue, startTime: { seconds: now - 90 } })]);
  await client.hset('asynq:workers:{box:7:s}', { held: reportIn('q'), namesake: reportIn('other') });
  const { core, queue } = await open();
  const { workers, running } = await core.workers.list(everything, queue);

  expect(workers).toMatchObject([{ id: 'box:7:s', name: 'box:7', status: 'quiet', queues: [queue] }]);
  expect(running.sort((a, b) => a.id.localeCompare(b.id))).toEqual([
    { queue, id: 'held', name: 'export', worker: 'box:7:s', startedAt: (now - 90) * 1000, orphan: false },
    { queue, id: 'lost', name: 'export', worker: null, startedAt: null, orphan: true },
    { queue, id: 'namesake', name: 'export', worker: null, startedAt: null, orphan: false },
  ]);
});

test('scheduler entries are read to the last, and those with no known queue are owned up to', async () => {
  await add('pending', { message: { id: 'a' } });
  const entries = Array.from({ length: 300 }, (_, index) => ({
    id: `e${index}`,
    spec: '@hourly',
    payload: Buffer.alloc(10_000, 'x'),
    options: index === 0 ? [] : ['Queue("old")', 'Queue("q")'],
    nextTime: { seconds: now + 1000 - index },
  }));
  await client.zadd(
    'asynq:schedulers',
    now + 600,
    'asynq:schedulers:{s}',
    now + 600,
    'asynq:schedulers:{gone}',
  );
  await client.rpush('asynq:schedulers:{s}', ...entries.map((entry) => encode(SchedulerEntryMessage, entry)));
  const event = encode(EnqueueEvent, { taskId: 'a', enqueueTime: { seconds: now } });
  await client.zadd('asynq:scheduler_history:e299', now, event);
  const { schedules, gaps } = await (await open()).core.schedules.list(everything);

  expect(schedules).toHaveLength(299);
  expect(schedules.slice(0, 2)).toMatchObject([
    { id: 'e299', preview: 'x'.repeat(500), lastAt: now * 1000, runs: [{ id: 'a', at: now * 1000 }] },
    { id: 'e298', lastAt: null, runs: [] },
  ]);
  expect(gaps).toEqual([expect.stringContaining('left out')]);
});

test('groups come by the page, and each can be listed alone', async () => {
  const names = Array.from({ length: 130 }, (_, index) => `g${100 + index}`);
  const join = (id, group) => add('aggregating', { score: now, message: { id }, fields: { group } });
  await Promise.all([...names.map((name) => join(name, name)), join('second', 'g200')]);
  const { queue, core } = await open();
  const [first, second] = [
    await core.queueDetails.groups(admin, queue),
    await core.queueDetails.groups(admin, queue, 'g199'),
  ];
  const { jobs } = await core.jobs.page(admin, queue, { state: 'aggregating', group: 'g200', limit: 25 });

  expect([...first.groups, ...second.groups].map(({ name }) => name)).toEqual(names);
  expect([first.more, second.more, second.groups[0]]).toEqual([true, false, { name: 'g200', size: 2 }]);
  expect(idsOf(jobs)).toEqual(['g200', 'second']);
  expect(jobs[1].group).toBe('g200');
});

test('statistics hold 30 days, oldest first, and the lifetime totals', async () => {
  await add('pending', { message: { id: 'a' } });
  const date = new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10);
  await client.mset(`${base}processed`, 1200, `${base}processed:${date}`, 9, `${base}failed:${date}`, 2);
  const { core, queue } = await open();
  const { facts, daily } = await core.queueDetails.statistics(everything, queue);
  const dates = daily.days.map((day) => day.date);

  expect(facts.map(({ value }) => value)).toEqual(['1,200', '0']);
  expect(dates).toHaveLength(30);
  expect(dates).toEqual(dates.toSorted((a, b) => a.localeCompare(b)));
  expect(daily.days.filter(({ processed }) => processed > 0)).toEqual([{ date, processed: 9, failed: 2 }]);
});
