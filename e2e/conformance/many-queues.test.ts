import { describe, expect, test, vi } from 'vitest';
import { admin, redisForFile } from '../support/inspector.ts';
import { knownQueue, watchAmongMany } from '../support/many-queues.ts';
import { drivers, HOUR, jobsOf } from '../support/drivers/index.ts';

const redis = await redisForFile();

describe.each(drivers)('$backend', (driver) => {
  async function add(role, jobs) {
    await driver.add(redis.client, 'q', role, jobs);
    if (driver.backend !== 'bullmq') return;
    await redis.client.hset('bull:q:meta', 'version', 'bullmq:6.9.0');
    await redis.client.xadd('bull:q:events', '*', 'event', 'added');
  }

  test('a recount finds what a whole sample does, in states that were empty too', async () => {
    await add('waiting', jobsOf(2, { name: 'w' }));
    const { reader, address } = await knownQueue(redis, 'q');
    const { oldestWaitingAt } = await reader.sample(address);

    await add('waiting', jobsOf(1, { name: 'x' }));
    await add('delayed', jobsOf(4, { name: 'd', endingAt: Date.now() + HOUR }));
    await add('failed', jobsOf(5, { name: 'f' }));
    await expect
      .poll(() => reader.recount(address))
      .toMatchObject({ counts: { waiting: 3, active: 0, delayed: 4, failed: 5 }, oldestWaitingAt });
    expect((await reader.recount(address)).states).toEqual((await reader.sample(address)).states);
  });

  test('an idle queue’s recount is the same object until another job waits in its job’s place', async () => {
    await add('waiting', jobsOf(1));
    const { reader, address, clock } = await knownQueue(redis, 'q');
    await reader.sample(address);
    // Until then, the time for which its runs have been watched grows.
    vi.spyOn(clock, 'estimate', 'get').mockReturnValue(clock.estimate + 20_000);
    vi.spyOn(clock, 'now').mockResolvedValue(clock.estimate);
    await reader.sample(address);
    const idle = await reader.recount(address);
    expect(idle).toBeDefined();
    expect(await reader.recount(address)).toBe(idle);

    await add('waiting', jobsOf(1, { name: 'w' }));
    await driver.takeNext(redis.client, 'q');
    expect(await reader.recount(address)).not.toBe(idle);
  });

  test('among many queues, counts follow within two samples, and ages in their turn', async () => {
    const [first, second] = jobsOf(2, { name: 'w' });
    await add('waiting', [first]);
    const { shown, beats } = await watchAmongMany(redis, 'q');

    await add('waiting', [second]);
    await beats(2);
    expect(shown()).toMatchObject({ counts: { waiting: 2 }, oldestWaitingAt: first.at, stale: false });

    const failure = jobsOf(1, { name: 'f' });
    await driver.takeNext(redis.client, 'q');
    await add('failed', failure);
    await beats(2);
    expect(shown().counts).toMatchObject({ waiting: 1, failed: 1 });
    await expect
      .poll(shown, { timeout: 30_000 })
      .toMatchObject({ oldestWaitingAt: second.at, newestFailureAt: failure[0].at });

    await driver.takeNext(redis.client, 'q');
    await beats(2);
    expect(shown()).toMatchObject({ counts: { waiting: 0 }, oldestWaitingAt: null });
  });

  test('among many queues, a key of the wrong type shows as unread and holds up no other', async () => {
    await add('waiting', jobsOf(1));
    const { inspector, shown, beats } = await watchAmongMany(redis, 'q');
    await redis.client.set(driver.waitingKey('q'), 'text');
    await beats(2);
    expect(shown()).toMatchObject({ counts: { waiting: null }, warnings: [expect.stringContaining('list')] });
    expect((await inspector.core.sampler.current(admin)).queues.filter(({ stale }) => stale)).toEqual([]);
  });
});
