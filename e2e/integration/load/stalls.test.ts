import { expect, onTestFinished, test, vi } from 'vitest';
import { asynqDriver } from '../../support/drivers/asynq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { databaseFor } from '../../support/postgres.ts';
import { openStores } from '../stores/support.ts';

const redis = await redisForFile();

test('a retry is still followed after the console has stood still for a minute in a look', async () => {
  await asynqDriver.add(redis.client, 'q', 'failed', jobsOf(1));
  const { core, dataDir, act, queue } = openInspector(redis);
  await queue('q');
  const now = performance.now.bind(performance);
  let stalledMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + stalledMs);
  onTestFinished(() => clock.mockRestore());
  const [{ scheduler }] = core.registry.queues;
  const walk = scheduler.walk.bind(scheduler);
  vi.spyOn(scheduler, 'walk').mockImplementation(async function* (work, slices) {
    yield* walk(work, slices);
    if (work === 'scan') stalledMs = 60_000;
  });

  const { id } = await act('q', { action: 'retry', state: 'archived', all: true });
  await expect.poll(() => stalledMs).toBeGreaterThan(0);
  await asynqDriver.takeNext(redis.client, 'q');
  // From the store, since asking for the results would bring a look of its own.
  const { results } = openStores({ dataDir, database: databaseFor(dataDir) });
  await expect.poll(() => results.find(id)).toMatchObject({ results: { succeeded: 1, isFinal: true } });
});
