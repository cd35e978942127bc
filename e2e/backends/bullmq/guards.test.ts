import { describe, expect, test } from 'vitest';
import { HOUR } from '../../support/drivers/index.ts';
import { openApp } from '../../support/bullmq.ts';
import { admin, idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { readKeyspace } from '../../support/keyspace.ts';

const redis = await redisForFile();

describe('ids that spell a queue’s key', () => {
  test.each(['failed', 'waiting'])('are skipped as missing from %s, and the settings stay', async (state) => {
    const app = await openApp(redis, 'q');
    await app.add('a');
    await app.queue.pause();
    const before = await readKeyspace(redis.client);
    const inspector = openInspector(redis);

    const operation = await inspector.act('q', {
      action: 'remove',
      state,
      ids: ['meta', 'wait', 'events', 'id'],
    });
    expect(operation).toMatchObject({ counts: { applied: 0 }, skips: { missing: 4 } });
    expect((await inspector.core.jobs.find(admin, 'meta')).matches).toEqual([]);
    expect(await readKeyspace(redis.client)).toEqual(before);
  });

  test('lose only their membership when they really are in a state', async () => {
    const app = await openApp(redis, 'q');
    await (await openApp(redis, 'x', { prefix: 'bull:q' })).addFailed('theirs');
    await app.add('a');
    await app.queue.upsertJobScheduler('nightly', { every: HOUR });
    const before = await readKeyspace(redis.client);
    await redis.client.zadd(
      app.key('failed'),
      1,
      'meta',
      1,
      'wait',
      1,
      'x',
      1,
      'x:meta',
      1,
      'repeat:nightly',
    );

    expect((await openInspector(redis).act('q', { action: 'clean', state: 'failed' })).counts.applied).toBe(
      5,
    );
    expect(await readKeyspace(redis.client)).toEqual({ ...before, [app.key('events')]: expect.anything() });
  });
});

describe('retry', () => {
  test('warns that an exhausted job gets one more run, and gives it exactly that', async () => {
    const app = await openApp(redis, 'q');
    await app.add('x', { attempts: 2 });
    await app.failNext();
    await app.failNext();
    const inspector = openInspector(redis);
    const command = { action: 'retry', state: 'failed', ids: ['x'] };

    expect((await inspector.preview('q', command)).cautions).toMatchObject([
      { caution: 'last-attempt', count: 1 },
    ]);
    await inspector.act('q', command);
    await app.failNext();
    expect(await inspector.detail('q', 'x')).toMatchObject({ state: 'failed', attempts: 3 });
  });

  test.each(['waiting', 'active', 'prioritized'])('is refused for %s jobs', async (state) => {
    await openApp(redis, 'q');
    const operation = await openInspector(redis).act('q', { action: 'retry', state, ids: ['x'] });
    expect(operation).toMatchObject({ status: 'denied', error: { code: 'invalid_state' } });
  });

  test('needs none of the library’s scripts, and never writes its version or event cap', async () => {
    const app = await openApp(redis, 'q', { streams: { events: { maxLen: 50 } } });
    await app.addFailed('x');
    const meta = await redis.client.hgetall(app.key('meta'));
    const inspector = openInspector(redis);
    await inspector.queue('q');
    await redis.client.script('FLUSH');

    expect((await inspector.act('q', { action: 'retry', state: 'failed', ids: ['x'] })).counts.applied).toBe(
      1,
    );
    expect(await redis.client.hgetall(app.key('meta'))).toEqual(meta);
  });
});

describe('remove', () => {
  test('skips a job that a worker holds, and takes one whose worker has died', async () => {
    const app = await openApp(redis, 'q');
    for (const id of ['held', 'orphan']) await app.add(id).then(app.take);
    await redis.client.del(app.key('orphan:lock'));
    const inspector = openInspector(redis);

    const operation = await inspector.act('q', {
      action: 'remove',
      state: 'active',
      ids: ['held', 'orphan'],
    });
    expect(operation).toMatchObject({ counts: { applied: 1 }, skips: { locked: 1 } });
    expect(idsOf(await inspector.rows('q', 'active'))).toEqual(['held']);
  });

  test('skips a waiting job that has run and come back since it was listed', async () => {
    const app = await openApp(redis, 'q');
    await app.add('x', { attempts: 2 });
    const inspector = openInspector(redis);
    const [{ ref }] = await inspector.rows('q', 'waiting');
    await app.failNext();
    expect((await inspector.act('q', { action: 'remove', state: 'waiting', refs: [ref] })).skips).toEqual({
      changed: 1,
    });
  });

  test.each([{ action: 'remove', state: 'waiting', ids: ['first'] }, { action: 'drain' }])(
    '$action frees a deduplication id for the next job',
    async (command) => {
      const app = await openApp(redis, 'q');
      await app.add('first', { deduplication: { id: 'once' } });
      const inspector = openInspector(redis);
      await inspector.act('q', command);
      await app.add('second', { deduplication: { id: 'once' } });
      expect(idsOf(await inspector.rows('q', 'waiting'))).toEqual(['second']);
    },
  );
});

describe('a schedule’s next job', () => {
  const yearly = { pattern: '0 0 1 7 *' };
  const schedules = {
    '4.18': (app) => app.queue.add('report', {}, { repeat: yearly }),
    '5.81': (app) => app.queue.upsertJobScheduler('report', yearly),
    '6.9': (app) => app.queue.upsertJobScheduler('report', yearly),
  };

  test.each(Object.keys(schedules))(
    'of BullMQ %s outlasts remove, clean and drain, and still fires',
    async (version) => {
      const app = await openApp(redis, 'q', { version });
      const { id } = await schedules[version](app);
      const inspector = openInspector(redis);
      const deletions = (state) => [
        { action: 'remove', state, ids: [id] },
        { action: 'clean', state },
        { action: 'drain', includeDelayed: true },
      ];

      for (const command of deletions('delayed'))
        expect((await inspector.act('q', command)).skips).toEqual({ scheduler: 1 });
      const promotion = { action: 'retry', state: 'delayed', ids: [id] };
      expect((await inspector.preview('q', promotion)).cautions).toMatchObject([
        { caution: 'uses-occurrence' },
      ]);
      await inspector.act('q', promotion);
      await app.add('ordinary');
      expect(await inspector.preview('q', { action: 'drain' })).toMatchObject({
        count: 1,
        skips: { scheduler: 1 },
      });
      for (const command of deletions('waiting'))
        expect((await inspector.act('q', command)).skips).toEqual({ scheduler: 1 });

      expect(await app.run(1)).toEqual([id]);
      expect(await inspector.rows('q', 'delayed')).toHaveLength(1);
    },
  );
});

describe('obliterate', () => {
  test('is refused while a job runs, and leaves the queue running', async () => {
    const app = await openApp(redis, 'q');
    await app.add('x').then(app.take);
    const before = await readKeyspace(redis.client);
    const operation = await openInspector(redis).act('q', { action: 'obliterate', confirm: 'q' });
    expect(operation).toMatchObject({ status: 'failed', error: { code: 'conflict' } });
    expect(await readKeyspace(redis.client)).toEqual(before);
  });

  test('takes parents, schedulers and the limiter too, and nothing of the queue `q:x`', async () => {
    await (await openApp(redis, 'q:x', { version: '4.18' })).addFailed('theirs');
    const neighbour = await readKeyspace(redis.client);
    const app = await openApp(redis, 'q');
    await app.addFailed('x');
    await app.flows().add({ name: 'parent', queueName: 'q', children: [{ name: 'child', queueName: 'q' }] });
    await app.queue.upsertJobScheduler('nightly', { pattern: '0 0 1 7 *' });
    await app.queue.rateLimit(HOUR);

    const operation = await openInspector(redis).act('q', { action: 'obliterate', confirm: 'q' });
    expect(operation).toMatchObject({ status: 'done', counts: { requested: 4, applied: 4 } });
    expect(await readKeyspace(redis.client)).toEqual(neighbour);
  });
});

test.each([
  ['failed', {}],
  ['delayed', { delay: HOUR }],
])('a retry from %s changes nothing where the priority counter is no number', async (state, options) => {
  const app = await openApp(redis, 'q');
  for (const [id, priority] of Object.entries({ plain: 0, urgent: 1 })) {
    await app.add(id, { ...options, priority });
    if (state === 'failed') await app.failNext();
  }
  await redis.client.set(app.key('pc'), 'oops');
  const before = await readKeyspace(redis.client);

  const operation = await openInspector(redis).act('q', { action: 'retry', state, ids: ['plain', 'urgent'] });
  expect(operation).toMatchObject({
    error: { message: 'The key bull:q:pc is not a counter.' },
    counts: { applied: 0, unknown: 0 },
  });
  expect(await readKeyspace(redis.client)).toEqual(before);
});
