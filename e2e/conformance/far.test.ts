import { describe, expect, onTestFinished, test } from 'vitest';
import { everyLibrary, HOUR, jobsOf } from '../support/drivers/index.ts';
import { startFarRedis } from '../support/far-redis.ts';
import { idsOf, openInspector, redisForFile } from '../support/inspector.ts';

const redis = await redisForFile();
const JOBS = 4000;

describe.each(everyLibrary)('$library, 10 ms away', (driver) => {
  const { waiting, failed } = driver.states;

  /** Hundreds share each time, so that the stretches that are read together begin among ties. */
  async function openWithFailures() {
    const at = Math.floor((Date.now() - HOUR) / 1000) * 1000;
    const jobs = jobsOf(JOBS).map((job, index) => ({ ...job, at: at - (index % 7) * 1000 }));
    await driver.add(redis.client, 'q', 'failed', jobs);
    const far = await startFarRedis(redis, 10);
    onTestFinished(far.close);
    const inspector = openInspector(far);
    await inspector.queue('q');
    expect(inspector.core.registry.queues[0].scheduler.scriptsInFlight).toBeGreaterThan(1);
    return { ids: idsOf(jobs).toSorted(), far, inspector };
  }

  const listWaiting = async () => idsOf(await openInspector(redis).rows('q', waiting)).toSorted();

  test('a census and a retry of all take each job once', async () => {
    const { ids, inspector } = await openWithFailures();
    expect((await inspector.scan('q', { failing: true })).summary).toMatchObject({ matched: JOBS });

    const operation = await inspector.act('q', { action: 'retry', state: failed, all: true });
    expect(operation.counts).toEqual({ requested: JOBS, applied: JOBS, skipped: 0, unknown: 0 });
    expect(await listWaiting()).toEqual(ids);
  });

  test('a cut leaves no retried job unrecorded, and Continue retries the rest once', async () => {
    const { ids, far, inspector } = await openWithFailures();
    const countWaiting = () => redis.client.llen(driver.waitingKey('q'));
    const started = await inspector.start('q', { action: 'retry', state: failed, all: true });
    await expect.poll(countWaiting, { interval: 1 }).toBeGreaterThan(0);
    far.cut();

    const { id, status, counts } = await inspector.finished(started);
    // A cut between two batches does no harm.
    if (status !== 'done') {
      expect(counts.unknown).toBeLessThanOrEqual(1000);
      expect(await countWaiting()).toBeGreaterThanOrEqual(counts.applied);
      expect(await countWaiting()).toBeLessThanOrEqual(counts.applied + counts.unknown);
      await expect.poll(async () => (await inspector.queue('q')).stale).toBe(false);
      expect(await inspector.act('q', { action: 'retry', operation: id })).toMatchObject({ status: 'done' });
    }
    expect(await listWaiting()).toEqual(ids);
  });
});
