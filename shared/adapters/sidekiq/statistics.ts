import { z } from 'zod';
import type { Statistics } from '../../contracts/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { luaList, Script } from '../redis/script.ts';
import type { Counters } from '../runs/counters.ts';
import { keyOf } from './keys.ts';

const counters = new Script('sidekiq/counters', luaList(z.coerce.number().int().nonnegative().catch(0)));

const DAYS = 30;
const DAY_MS = 86_400_000;

/** Of all queues together. */
export async function readCounters(redis: RedisConnection, prefix: string): Promise<Counters> {
  const [runs = 0, failedRuns = 0] = await counters.read(redis, [
    keyOf(prefix, 'stat:processed'),
    keyOf(prefix, 'stat:failed'),
  ]);
  return { runs, failedRuns };
}

/** Sidekiq counts runs only for all queues together. */
export async function readStatistics(redis: RedisConnection, prefix: string): Promise<Statistics> {
  const now = await redis.clock.now();
  const dates = Array.from({ length: DAYS }, (_, index) =>
    new Date(now - (DAYS - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
  const keys = dates.flatMap((date) => [`stat:processed:${date}`, `stat:failed:${date}`]);
  const counts = await counters.read(
    redis,
    keys.map((key) => keyOf(prefix, key)),
  );
  const days = dates.map((date, index) => ({
    date,
    processed: counts[2 * index] ?? 0,
    failed: counts[2 * index + 1] ?? 0,
  }));
  return { facts: [], daily: { shared: true, days } };
}
