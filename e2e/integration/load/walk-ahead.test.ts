import { describe, expect, onTestFinished, test } from 'vitest';
import { drivers, HOUR, jobsOf } from '../../support/drivers/index.ts';
import { startFarRedis } from '../../support/far-redis.ts';
import { idsOf, redisForFile } from '../../support/inspector.ts';
import { knownQueue } from '../../support/many-queues.ts';

const redis = await redisForFile();

const keys = {
  bullmq: { failed: 'bull:q:failed', delayed: 'bull:q:delayed' },
  asynq: { failed: 'asynq:{q}:archived', delayed: 'asynq:{q}:scheduled' },
  sidekiq: { failed: 'dead', delayed: 'schedule' },
};

const walks = {
  count: ({ reader, address }, state) => reader.selection.select(address, { action: 'remove', state }),
  async *scan({ reader, address }, state) {
    for await (const { jobs } of reader.scan([address], { state, payloads: false })) yield jobs;
  },
};

describe.each(drivers)('$backend from afar', (driver) => {
  test.each([
    ['count', 'failed'],
    ['scan', 'delayed'],
  ])('a %s of %s jobs meets each that stays once and in order, while others go', async (walk, role) => {
    const [state, key] = [driver.states[role], keys[driver.backend][role]];
    const from = Math.floor((Date.now() + (role === 'failed' ? -HOUR : HOUR)) / 1000) * 1000;
    // In threes with one time, so that stretches would begin among ties.
    const jobs = jobsOf(6000).map((job, index) => ({ ...job, at: from + Math.floor(index / 3) * 1000 }));
    await driver.add(redis.client, 'q', role, jobs);
    const members = new Map(
      (await redis.client.zrange(key, 0, -1)).map((member) => [/job-\d+/.exec(member)[0], member]),
    );
    const inOrder = await collect(walks[walk](await knownQueue(redis, 'q'), state));
    expect(inOrder).toHaveLength(jobs.length);
    expect(inOrder).toBeOneOf([[...members.keys()], [...members.keys()].toReversed()]);
    // Long runs of them, so that some stretches lose the jobs that they begin and end at.
    const staying = new Set(inOrder.filter((_, index) => index % 1000 < 300));
    const leaving = inOrder.flatMap((id) => (staying.has(id) ? [] : members.get(id)));

    const far = await startFarRedis(redis, 10);
    onTestFinished(far.close);
    const met = await collect(walks[walk](await knownQueue(far, 'q'), state), async () => {
      const some = leaving.splice(-700);
      if (some.length > 0) await redis.client.zrem(key, some);
    });
    expect(met.filter((id) => staying.has(id))).toEqual([...staying]);
    expect(new Set(met).size).toBe(met.length);
  });
});

async function collect(slices, afterEach = async () => {}) {
  const ids = [];
  for await (const slice of slices) {
    ids.push(...idsOf(slice));
    await afterEach();
  }
  return ids;
}
