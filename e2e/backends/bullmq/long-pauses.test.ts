import { pause as pauseScript } from 'bullmq6/dist/esm/scripts/pause-7.js';
import { expect, test } from 'vitest';
import { jobsOf } from '../../support/drivers/index.ts';
import { openApp, versions } from '../../support/bullmq.ts';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';

const redis = await redisForFile();
const { client } = redis;

const backlog = jobsOf(10_000);
const everyId = [...idsOf(backlog), 'added'];

/** The library's own script, called as the Python port calls it. */
function resumeOnce(app) {
  const keys = ['paused', 'wait', 'meta', 'prioritized', 'events', 'delayed', 'marker'].map(app.key);
  return client.eval(pauseScript.content, keys.length, ...keys, 'resumed', '1');
}

/** What workers would take, in their order. */
const inLine = async (app) => [
  ...(await client.lrange(app.key('wait'), 0, -1)).reverse(),
  ...(await client.zrange(app.key('prioritized'), 0, -1)),
];

async function openPaused({ version = '6.9', hint = 'bullmq:6.9.0', role = 'waiting' } = {}) {
  const app = await openApp(redis, 'q', { version });
  await (hint ? client.hset(app.key('meta'), 'version', hint) : client.hdel(app.key('meta'), 'version'));
  await bullmqDriver.add(client, 'q', role, backlog);
  const inspector = openInspector(redis);
  expect(await inspector.act('q', { action: 'pause' })).toMatchObject({ status: 'done' });
  return { app, inspector };
}

async function expectAllInLine(app) {
  const ids = await inLine(app);
  expect(ids).toHaveLength(everyId.length);
  expect(new Set(ids)).toEqual(new Set(everyId));
  expect(await client.exists(app.key('paused'))).toBe(0);
}

test.each(['bullmq:6.9.0', ''])(
  'one call of resume’s script strands none, with the hint “%s”',
  async (hint) => {
    const { app, inspector } = await openPaused({ hint });
    await app.add('added');
    expect((await inspector.queue('q')).counts).toMatchObject({ waiting: 0, paused: 10_001 });

    expect(await resumeOnce(app)).toBe(0);
    await expectAllInLine(app);
    expect((await inLine(app)).filter((id) => id !== 'added')).toEqual(idsOf(backlog));
  },
);

test.each(versions)(
  'an app on %s that is taken for 6 resumes, and its worker runs them all',
  async (version) => {
    const { app } = await openPaused({ version });
    await app.add('added');
    await app.queue.resume();
    await expectAllInLine(app);

    // The list's jobs are served as ever, so only the last few of them are run.
    await client.ltrim(app.key('wait'), 0, 4);
    const expected = await inLine(app);
    const ran = [];
    app.work(async (job) => void ran.push(job.id));
    await expect.poll(() => ran.length, { timeout: 60_000 }).toBe(expected.length);
    expect(ran).toEqual(expected);
  },
);

test('our resume gives every job its place back, and leaves real priorities alone', async () => {
  const { app, inspector } = await openPaused();
  await inspector.act('q', { action: 'add', name: 'job', payload: '{}' });
  await app.add('added');
  await app.add('urgent', { priority: 1 });
  await inspector.act('q', { action: 'resume' });

  expect(await inLine(app)).toEqual([...idsOf(backlog), expect.any(String), 'added', 'urgent']);
  expect(await client.zrange(app.key('prioritized'), 0, -1)).toEqual(['urgent']);
});

test('jobs that are retried during the pause are not stranded either', async () => {
  const { app, inspector } = await openPaused({ role: 'failed' });
  await inspector.act('q', { action: 'retry', state: 'failed', all: true });
  await app.add('added');
  await resumeOnce(app);
  await expectAllInLine(app);
});

test('nor are jobs that are put back during the pause', async () => {
  const { app, inspector } = await openPaused();
  await inspector.act('q', { action: 'resume' });
  const drain = await inspector.act('q', { action: 'drain' });
  await inspector.act('q', { action: 'pause' });
  await inspector.act('q', { action: 'undo', operation: drain.id });
  expect(await client.llen(app.key('paused'))).toBe(7000);

  await inspector.act('q', { action: 'resume' });
  expect(await inLine(app)).toEqual(idsOf(backlog));
});

test('a queue of version 5 is parked whole', async () => {
  const { app } = await openPaused({ version: '5.81', hint: 'bullmq:5.81.6' });
  await app.add('added');
  await app.queue.resume();
  expect(await inLine(app)).toEqual(everyId);
});

test('a full Redis is paused all the same, and the outcome says where to resume', async () => {
  const app = await openApp(redis, 'q');
  await bullmqDriver.add(client, 'q', 'waiting', backlog);
  const inspector = openInspector(redis);
  await inspector.queue('q');
  await client.config('SET', 'maxmemory', 1);
  const operation = await inspector
    .act('q', { action: 'pause' })
    .finally(() => client.config('SET', 'maxmemory', 0));

  expect(operation).toMatchObject({ status: 'done', note: expect.stringContaining('Resume it here') });
  expect(await client.llen(app.key('paused'))).toBe(10_000);
});
