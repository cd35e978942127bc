import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jobsOf } from '../../support/drivers/index.ts';
import { openApp, versions } from '../../support/bullmq.ts';
import { idsOf, openInspector, redisForFile, temporaryFolder } from '../../support/inspector.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';

const redis = await redisForFile();

const sides = ['we', 'the app'];
const mixes = sides.flatMap((pauser) =>
  sides.flatMap((resumer) => [true, false].map((backlog) => ({ pauser, resumer, backlog }))),
);

/** Waits until the app's one worker is blocked, with nothing to do. */
const untilIdle = () => expect.poll(() => redis.client.info('clients')).toContain('blocked_clients:1');

describe.each(versions)('BullMQ %s', (version) => {
  test.each(mixes)(
    '$pauser pause, $resumer resume, backlog $backlog: all run once, in order',
    async ({ pauser, resumer, backlog }) => {
      const app = await openApp(redis, 'q', { version });
      const inspector = openInspector(redis);
      await app.addFailed('retried');
      await app.add('promoted', { delay: 3_600_000 });
      const earlier = backlog ? ['a', 'b'] : [];
      for (const id of earlier) await app.add(id);
      const switchBy = (side, action) =>
        side === 'we' ? inspector.act('q', { action }) : app.queue[action]();

      await switchBy(pauser, 'pause');
      await inspector.act('q', { action: 'retry', state: 'failed', ids: ['retried'] });
      await inspector.act('q', { action: 'retry', state: 'delayed', ids: ['promoted'] });
      await app.add('added');
      const expected = [...earlier, 'retried', 'promoted', 'added'];
      expect(await inspector.queue('q')).toMatchObject({
        paused: true,
        counts: { waiting: 0, paused: expected.length },
      });
      await switchBy(resumer, 'resume');

      expect(await app.run(expected.length)).toEqual(expected);
    },
  );

  test('a wrong version hint and a second pause from either side lose nothing', async () => {
    const app = await openApp(redis, 'q', { version });
    await redis.client.hset(app.key('meta'), 'version', version === '6.9' ? 'bullmq:4.18.3' : 'bullmq:6.9.0');
    const inspector = openInspector(redis);
    await app.add('a');
    await inspector.act('q', { action: 'pause' });
    await app.add('b');
    await app.queue.pause();
    await inspector.act('q', { action: 'pause' });
    await app.add('c');
    await app.queue.resume();
    expect(await app.run(3)).toEqual(['a', 'b', 'c']);
  });

  test('our pause stops an idle worker, and our resume, retry and promotion each wake it', async () => {
    const app = await openApp(redis, 'q', { version });
    const inspector = openInspector(redis);
    await app.addFailed('retried');
    await app.add('promoted', { delay: 3_600_000, priority: 1 });
    const ran = [];
    app.work(async (job) => void ran.push(job.id), { drainDelay: 600 });
    await untilIdle();

    await inspector.act('q', { action: 'retry', state: 'delayed', ids: ['promoted'] });
    await expect.poll(() => ran).toEqual(['promoted']);
    await untilIdle();
    await inspector.act('q', { action: 'retry', state: 'failed', ids: ['retried'] });
    await expect.poll(() => ran).toEqual(['promoted', 'retried']);
    await untilIdle();

    await inspector.act('q', { action: 'pause' });
    await app.add('held');
    await untilIdle();
    expect((await inspector.queue('q')).counts.paused).toBe(1);
    await inspector.act('q', { action: 'resume' });
    await expect.poll(() => ran).toEqual(['promoted', 'retried', 'held']);
  });
});

test('a backlog in two lists is warned of, and resume merges it oldest first', async () => {
  const app = await openApp(redis, 'q');
  const inspector = openInspector(redis);
  const [parked, added] = [jobsOf(1500, { name: 'parked' }), jobsOf(2500, { name: 'added' })];
  await bullmqDriver.add(redis.client, 'q', 'waiting', parked);
  await inspector.act('q', { action: 'pause' });
  await bullmqDriver.add(redis.client, 'q', 'waiting', added);

  expect(await inspector.queue('q')).toMatchObject({
    counts: { paused: 4000 },
    states: { paused: 1500, waiting: 2500 },
    warnings: [expect.stringContaining('two lists')],
  });
  await inspector.act('q', { action: 'resume' });
  expect((await redis.client.lrange(app.key('wait'), 0, -1)).reverse()).toEqual(idsOf([...parked, ...added]));
});

test.each(['resume', 'pause'])(
  '%s rescues jobs stranded in the paused list of a running queue',
  async (action) => {
    const app = await openApp(redis, 'q', { version: '5.81' });
    const inspector = openInspector(redis);
    await app.add('stranded');
    await redis.client.rename(app.key('wait'), app.key('paused'));
    await app.add('later');
    expect(await inspector.queue('q')).toMatchObject({
      paused: false,
      warnings: [expect.stringContaining('stranded')],
    });

    await inspector.act('q', { action });
    if (action === 'pause') await app.queue.resume();
    expect(await app.run(2)).toEqual(['stranded', 'later']);
  },
);

test('a paused version 6 queue counts its waiting and prioritized jobs as paused, each row under its real key', async () => {
  const app = await openApp(redis, 'q');
  await app.add('plain');
  await app.add('urgent', { priority: 1 });
  await app.queue.pause();
  const inspector = openInspector(redis);

  expect(await inspector.queue('q')).toMatchObject({ paused: true, counts: { waiting: 0, paused: 2 } });
  expect(await inspector.detail('q', 'plain')).toMatchObject({ state: 'waiting' });
  expect(await inspector.detail('q', 'urgent')).toMatchObject({ state: 'prioritized' });
});

test.each(['4.18', '5.1', '5.81'])(
  'a %s queue that shares its name with one pinned to 6 loses nothing',
  async (version) => {
    const config = join(temporaryFolder(), 'config.yaml');
    writeFileSync(config, 'queues: { q: { libraryMajor: 6 } }');
    const app = await openApp(redis, 'q', { version });
    await app.add('a');
    await openInspector(redis, { config }).act('q', { action: 'pause' });
    await app.add('b');
    await app.queue.resume();
    expect(await redis.client.lrange(app.key('wait'), 0, -1)).toEqual(['b', 'a']);
  },
);

test('resume wakes the workers of a port whose own version is below 4', async () => {
  const app = await openApp(redis, 'q');
  await redis.client.hset(app.key('meta'), 'version', 'bullmq:1.1.0');
  await app.add('a');
  const inspector = openInspector(redis);
  await inspector.act('q', { action: 'pause' });
  await inspector.act('q', { action: 'resume' });
  expect(await redis.client.zscore(app.key('marker'), '0')).toBe('0');
});
