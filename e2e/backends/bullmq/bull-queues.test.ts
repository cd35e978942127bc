import Bull from 'bull';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openApp, versions } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { readKeyspace } from '../../support/keyspace.ts';

const redis = await redisForFile();

function openBull() {
  const bull = new Bull('q', redis.url);
  onTestFinished(() => bull.close());
  return bull;
}

const bullStates = {
  'an unnamed job': (bull) => bull.add({}),
  'a named job': (bull) => bull.add('mail', {}),
  'a custom id': (bull) => bull.add('mail', {}, { jobId: 'custom' }),
  'a delayed job': (bull) => bull.add('mail', {}, { jobId: 'custom', delay: 3_600_000 }),
  'a priority': (bull) => bull.add('mail', {}, { priority: 2 }),
  'a repeating job': (bull) => bull.add('mail', {}, { repeat: { cron: '0 0 1 7 *' } }),
  'no job left': async (bull) => (await bull.add({})).remove(),
  'only a pause': (bull) => bull.pause(),
};

describe('a Bull queue that a BullMQ client has opened', () => {
  test.each(Object.keys(bullStates))('with %s is Bull’s, and is only read', async (state) => {
    await bullStates[state](openBull());
    await openApp(redis, 'q');
    const before = await readKeyspace(redis.client);
    const inspector = openInspector(redis);

    expect(await inspector.queue('q')).toMatchObject({ library: 'Bull' });
    expect(await inspector.act('q', { action: 'pause' })).toMatchObject({ status: 'denied' });
    expect(await readKeyspace(redis.client)).toEqual(before);
  });

  test.each(versions)('and that BullMQ %s has paused and resumed is still Bull’s', async (version) => {
    const bull = openBull();
    await bull.add('mail', {});
    const { queue } = await openApp(redis, 'q', { version });
    await queue.pause();
    await queue.resume();
    await bull.add('mail', {});
    expect(await openInspector(redis).queue('q')).toMatchObject({ library: 'Bull' });
  });

  test('is BullMQ’s once BullMQ adds its jobs', async () => {
    await openBull().addBulk(Array.from({ length: 10 }, () => ({ data: {} })));
    await (await openApp(redis, 'q')).add('new');
    expect(await openInspector(redis).queue('q')).toMatchObject({ readOnlyReason: null });
  });
});

describe.each(versions)('a queue of BullMQ %s', (version) => {
  test('that has lost its stream can be drained, and the drain undone', async () => {
    const app = await openApp(redis, 'q', { version });
    await app.add('a');
    await redis.client.del(app.key('events'), app.key('marker'));
    const inspector = openInspector(redis);

    const drain = await inspector.act('q', { action: 'drain' });
    await inspector.act('q', { action: 'undo', operation: drain.id });
    expect(drain.counts.applied).toBe(1);
    expect(await app.run(1)).toEqual(['a']);
  });

  test('whose app passes the options that Bull always writes is not taken for Bull’s', async () => {
    const app = await openApp(redis, 'q', { version });
    await app.add(undefined, { timestamp: Date.now(), delay: 1000, attempts: 3 });
    expect(await openInspector(redis).queue('q')).toMatchObject({ readOnlyReason: null });
  });
});
