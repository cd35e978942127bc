import assert from 'node:assert/strict';
import { startChild } from './child.ts';
import { quantile, repeat, timed } from './timing.ts';

const WORKER_QUEUE = 'application';
const PING_EVERY_MS = 5;

/** Starts a worker on the trial's Redis. Returns a function that tells how it and a PING fare during some work. */
export async function startApplicationLoad({ redis, defer }) {
  const worker = await startChild(new URL('application.mjs', import.meta.url), [
    `${redis.port}`,
    WORKER_QUEUE,
  ]);
  defer(worker.close);
  // Each job that runs adds one, so the queue's id counter counts them.
  const countRuns = async () => Number(await redis.client.get(`bull:${WORKER_QUEUE}:id`));

  return async (phase: string, work: () => Promise<unknown>) => {
    const pings: number[] = [];
    const before = await countRuns();
    const pinging = repeat(PING_EVERY_MS, async () => pings.push(await timed(() => redis.client.ping())));
    const ms = await timed(work).finally(pinging.stop);
    const runs = (await countRuns()) - before;
    assert(runs > 0, 'The worker ran no job');
    return { [`${phase}Rate`]: (1000 * runs) / ms, [`${phase}Ping`]: quantile(pings, 0.99) };
  };
}
