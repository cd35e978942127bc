import { z } from 'zod';
import type { Statistics } from '../../contracts/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { luaList, Script } from '../redis/script.ts';
import type { Counters } from '../runs/counters.ts';
import { listDates, toDays } from '../runs/daily.ts';
import { namespacedKey } from './keys.ts';

const counters = new Script('sidekiq/counters', luaList(z.coerce.number().int().nonnegative().catch(0)));

/** Of all queues together. */
export async function readCounters(redis: RedisConnection, prefix: string): Promise<Counters> {
  const [runs = 0, failedRuns = 0] = await counters.read(redis, [
    namespacedKey(prefix, 'stat:processed'),
    namespacedKey(prefix, 'stat:failed'),
  ]);
  return { runs, failedRuns };
}

/** Sidekiq counts runs only for all queues together. */
export async function readStatistics(redis: RedisConnection, prefix: string): Promise<Statistics> {
  const dates = listDates(await redis.clock.now());
  const keys = dates.flatMap((date) => [`stat:processed:${date}`, `stat:failed:${date}`]);
  const counts = await counters.read(
    redis,
    keys.map((key) => namespacedKey(prefix, key)),
  );
  return { facts: [], daily: { shared: true, days: toDays(dates, counts) } };
}
