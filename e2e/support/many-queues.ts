import { expect, onTestFinished } from 'vitest';
import { bullmqDriver } from './drivers/bullmq.ts';
import { jobsOf } from './drivers/index.ts';
import { admin, openInspector } from './inspector.ts';

/** Enough queues that they are sampled in turns. */
export const CROWD = 200;

/** Watches one queue among a crowd of idle ones, as a viewer does. */
export async function watchAmongMany(redis, name) {
  for (let index = 0; index < CROWD; index++)
    await bullmqDriver.add(redis.client, `{idle-${index}}`, 'failed', jobsOf(1));
  const inspector = openInspector(redis);
  const { id } = await inspector.queue(name);
  const watching = new AbortController();
  onTestFinished(() => watching.abort());
  let heard = 0;
  inspector.core.sampler.watch(admin, () => heard++, watching.signal);

  return {
    inspector,
    shown: () => inspector.core.sampler.lastSeen(id),
    beats: async (count) => {
      const from = heard;
      await expect.poll(() => heard).toBeGreaterThanOrEqual(from + count);
    },
  };
}

/** A queue that has been found, and that nothing samples but the test. */
export async function knownQueue(redis, name) {
  const { registry } = openInspector(redis).core;
  await Promise.all(registry.connections.map((connection) => connection.discover()));
  return registry.queues.find(({ label }) => label.name === name);
}
