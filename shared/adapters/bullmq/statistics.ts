import { z } from 'zod';
import type { Statistics } from '../../contracts/index.ts';
import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { Script } from '../redis/script.ts';
import { exactDuration } from './durations.ts';
import { metaKey } from './keys.ts';

const Limits = z.object({
  cap: z.number().optional(),
  active: z.number(),
  max: z.number().optional(),
  durationMs: z.number().optional(),
  starts: z.number(),
  windowLeftMs: z.number(),
});
type Limits = z.infer<typeof Limits>;

const limits = new Script('bullmq/limits', Limits);

/** An app that holds its queue back by hand sets the count of starts to the largest safe integer. */
const HELD_BY_HAND = 1e15;

function describeThrottling({ max, starts, windowLeftMs }: Limits): string {
  if (windowLeftMs <= 0) return 'No';
  const left = `${Math.ceil(windowLeftMs / 1000)} s`;
  if (starts >= HELD_BY_HAND) return `Yes, by the app, for another ${left}`;
  if (!max) return `Unknown: ${starts} started under a worker’s own limit, whose window ends in ${left}`;
  return starts >= max ? `Yes, for another ${left}` : `No: ${starts} of ${max} started in this window`;
}

export async function readStatistics(redis: RedisConnection, queue: QueueAddress): Promise<Statistics> {
  const found = await limits.read(redis, metaKey(queue));
  const { cap, active, max, durationMs } = found;
  const rateLimit =
    max && durationMs
      ? `${max} per ${exactDuration(durationMs)}`
      : 'None queue-wide. A worker’s own is not in Redis.';
  return {
    facts: [
      { label: 'Rate limit', value: rateLimit },
      { label: 'Rate limited now', value: describeThrottling(found) },
      {
        label: 'Queue-wide concurrency',
        value: cap === undefined ? 'No cap' : `${cap}, with ${active} active`,
      },
    ],
    daily: null,
  };
}
