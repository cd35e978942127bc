import { expect, test } from 'vitest';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { startFarRedis } from '../../support/far-redis.ts';
import { redisForFile } from '../../support/inspector.ts';
import { knownQueue } from '../../support/many-queues.ts';

const redis = await redisForFile();

test('a walk from afar meets each job that stays once and in order, while others go', async ({
  onTestFinished,
}) => {
  const jobs = jobsOf(6000);
  await bullmqDriver.add(redis.client, 'q', 'failed', jobs);
  const far = await startFarRedis(redis, 10);
  onTestFinished(far.close);
  const { reader, address } = await knownQueue(far, 'q');
  const ids = jobs.map(({ id }) => id);
  // Long runs of them, so that some stretches lose the jobs that they begin and end at.
  const staying = new Set(ids.filter((_, index) => index % 1000 < 300));
  const leaving = ids.filter((id) => !staying.has(id));

  const met = [];
  for await (const slice of reader.selection.select(address, { action: 'remove', state: 'failed' })) {
    met.push(...slice.map(({ id }) => id));
    const some = leaving.splice(-700);
    if (some.length > 0) await redis.client.zrem('bull:q:failed', some);
  }
  expect(met.filter((id) => staying.has(id))).toEqual([...staying]);
  expect(new Set(met).size).toBe(met.length);
});
