import { expect, test, vi } from 'vitest';
import { openApp, versions } from '../../support/bullmq.ts';
import { redisForFile } from '../../support/inspector.ts';
import { callCount } from '../../support/keyspace.ts';
import { CROWD, knownQueue, watchAmongMany } from '../../support/many-queues.ts';

const redis = await redisForFile();

test('among many queues, those at rest are not counted, and yet each change shows', async () => {
  const app = await openApp(redis, 'q');
  const { shown, beats } = await watchAmongMany(redis, 'q');

  const sizesRead = await callCount(redis.client, 'zcard');
  await beats(2);
  expect((await callCount(redis.client, 'zcard')) - sizesRead).toBeLessThan(CROWD);

  for (const [change, expected] of [
    [() => app.add('a', { delay: 3_600_000 }), { counts: { delayed: 1 } }],
    [() => app.queue.drain(true), { counts: { delayed: 0 } }],
    [() => app.add('b'), { counts: { waiting: 1 } }],
    [() => app.queue.drain(), { counts: { waiting: 0 } }],
    [() => app.queue.pause(), { paused: true }],
    [() => app.work(async () => {}), { workers: 1, stale: false }],
  ]) {
    await change();
    await expect.poll(shown).toMatchObject(expected);
  }
});

test.each(versions)(
  'a recount of a BullMQ %s queue is right, or leaves it to a whole sample',
  async (version) => {
    const app = await openApp(redis, 'q', { version });
    const { reader, address } = await knownQueue(redis, 'q');
    const recounts = [];

    for (const change of [
      () => app.add('urgent', { priority: 1 }),
      () => app.add('plain'),
      () => app.failNext(),
      () => app.take(),
      () => app.add('later', { delay: 3_600_000 }),
      () => app.add('last'),
      () => app.queue.pause(),
      () => app.add('parked'),
      () => app.queue.resume(),
      () => app.queue.drain(true),
    ]) {
      await change();
      const recount = await reader.recount(address);
      const { counts, states, paused, warnings } = await reader.sample(address);
      expect(recount).toBeOneOf([undefined, expect.objectContaining({ counts, states, paused, warnings })]);
      if (recount) recounts.push(recount);
    }
    // The first change has no sample before it, and two are to the pause.
    expect(recounts).toHaveLength(['5.81', '6.9'].includes(version) ? 7 : 0);
  },
);

test.each([{}, { priority: 1 }, { delay: 3_600_000 }])(
  'a drain writes no event, and yet a recount sees that it took a job added with %o',
  async (options) => {
    const app = await openApp(redis, 'q');
    await app.add('a', options);
    const { reader, address } = await knownQueue(redis, 'q');
    const sample = await reader.sample(address);
    expect(await reader.recount(address)).toBe(sample);

    await app.queue.drain(true);
    expect((await reader.recount(address)).counts).toMatchObject({ waiting: 0, delayed: 0 });
  },
);

test('an action shows at once among many queues, although it changes no count', async () => {
  await openApp(redis, 'q');
  const { inspector, shown, beats } = await watchAmongMany(redis, 'q');
  await inspector.finished(await inspector.start('q', { action: 'set-concurrency', concurrency: 3 }));
  await beats(2);
  expect(shown().concurrency).toMatchObject({ value: 3 });
});

test('a queue at rest is sampled whole once a delayed job is overdue, although nothing is written', async () => {
  const app = await openApp(redis, 'q');
  await app.add('later', { delay: 3_600_000 });
  const { reader, address, clock } = await knownQueue(redis, 'q');
  await expect
    .poll(async () => (await reader.sample(address)) === (await reader.recount(address)))
    .toBe(true);

  vi.spyOn(clock, 'estimate', 'get').mockReturnValue(Date.now() + 3_610_000);
  expect(await reader.recount(address)).toBeUndefined();
});
