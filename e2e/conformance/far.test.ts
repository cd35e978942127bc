import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { UncertainWrite } from '../../shared/adapters/index.ts';
import { writers } from '../../shared/adapters/writers.ts';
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
    return { ids: idsOf(jobs).toSorted(), inspector };
  }

  const listWaiting = async () => idsOf(await openInspector(redis).rows('q', waiting)).toSorted();

  test('a census and a retry of all take each job once', async () => {
    const { ids, inspector } = await openWithFailures();
    expect((await inspector.scan('q', { failing: true })).summary).toMatchObject({ matched: JOBS });

    const operation = await inspector.act('q', { action: 'retry', state: failed, all: true });
    expect(operation.counts).toEqual({ requested: JOBS, applied: JOBS, skipped: 0, unknown: 0 });
    expect(await listWaiting()).toEqual(ids);
  });

  test('where an early script fails and later ones land, Continue retries the rest once', async () => {
    const { ids, inspector } = await openWithFailures();
    const create = writers[driver.backend];
    let scripts = 0;
    const failing = vi.spyOn(writers, driver.backend).mockImplementation((...parts) => {
      const writer = create(...parts);
      async function retry(...args) {
        if (++scripts !== 2) return writer.retry(...args);
        await expect.poll(() => redis.client.llen(driver.waitingKey('q'))).toBeGreaterThan(200);
        throw new UncertainWrite('redis_unavailable', 'The reply was lost.');
      }
      return { ...writer, retry };
    });
    onTestFinished(() => failing.mockRestore());

    const { id, status, counts } = await inspector.act('q', { action: 'retry', state: failed, all: true });
    expect(status).toBe('failed');
    expect(counts.applied).toBe(await redis.client.llen(driver.waitingKey('q')));
    expect(await inspector.act('q', { action: 'retry', operation: id })).toMatchObject({
      status: 'done',
      counts: { applied: JOBS - counts.applied },
    });
    expect(await listWaiting()).toEqual(ids);
  });
});
