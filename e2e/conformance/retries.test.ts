import { describe, expect, test } from 'vitest';
import { admin, idsOf, openInspector, redisForFile } from '../support/inspector.ts';
import { drivers, jobsOf } from './drivers.ts';

const redis = await redisForFile();

describe.each(drivers)('$backend', (driver) => {
  const { waiting, failed } = driver.states;
  const add = (role, jobs) => driver.add(redis.client, 'q', role, jobs);
  const retryAll = { action: 'retry', state: failed, all: true };

  async function failNext(id) {
    await driver.takeNext(redis.client, 'q');
    await add('failed', jobsOf(1, { id, endingAt: Date.now() }));
  }

  test('a canary says that no worker takes its jobs, waits, and goes on once they have succeeded', async () => {
    await add('failed', jobsOf(4));
    const inspector = openInspector(redis);
    const { id } = await inspector.start('q', { ...retryAll, canary: 2 });

    await expect
      .poll(() => inspector.core.audit.get(id))
      .toMatchObject({
        status: 'running',
        counts: { requested: 4, applied: 2 },
        note: 'No worker has taken the retried jobs, and none is connected. Waiting.',
      });
    for (const _ of [1, 2]) await driver.takeNext(redis.client, 'q');
    expect(await inspector.finished({ id })).toMatchObject({
      status: 'done',
      counts: { applied: 4 },
      note: null,
    });
  });

  test('a canary that fails stops the retry, which can then be continued once, without it', async () => {
    await add('failed', jobsOf(10));
    const inspector = openInspector(redis);
    const { operations } = inspector.core;
    const started = await inspector.start('q', { ...retryAll, canary: 3 });
    await expect.poll(() => inspector.rows('q', waiting)).toHaveLength(3);
    const [first, second] = idsOf(await inspector.rows('q', waiting));
    await driver.takeNext(redis.client, 'q');
    await failNext(second);

    expect(await inspector.finished(started)).toMatchObject({
      status: 'stopped',
      stoppedBy: null,
      counts: { applied: 3 },
      note: expect.stringContaining('Stopped itself'),
    });
    expect(await operations.resultsOf(started.id, {})).toMatchObject({
      gone: 1,
      failedAgain: 1,
      pending: 1,
      succeeded: 0,
    });
    expect(operations.followUpsOf(started.id).remaining).toBe(7);

    const goOn = { action: 'retry', operation: started.id };
    expect(await inspector.act('q', goOn)).toMatchObject({
      status: 'done',
      state: failed,
      counts: { requested: 7, applied: 7 },
    });
    expect(idsOf(await inspector.rows('q', failed))).toEqual([second]);
    expect(idsOf(await inspector.rows('q', waiting))).not.toContain(first);
    expect((await inspector.act('q', goOn)).error.message).toContain('continued already');
  });

  test('a rate holds jobs back, and Stop does not wait for the next of them', async () => {
    await add('failed', jobsOf(5));
    const inspector = openInspector(redis);
    const { id } = await inspector.start('q', { ...retryAll, ratePerSecond: 0.01 });
    await expect.poll(() => inspector.core.audit.get(id).counts.applied).toBe(1);
    expect(await inspector.core.operations.stop(admin, id)).toMatchObject({
      status: 'stopped',
      counts: { requested: 5, applied: 1 },
    });
  });
});
