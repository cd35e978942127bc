import type { Statistics } from '../../contracts/index.ts';
import { formatCount } from '../../wording.ts';
import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { counterKeys } from './keys.ts';

const DAYS = 30;
const DAY_MS = 86_400_000;

export async function readStatistics(redis: RedisConnection, queue: QueueAddress): Promise<Statistics> {
  const now = await redis.clock.now();
  const dates = Array.from({ length: DAYS }, (_, index) =>
    new Date(now - (DAYS - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
  const keys = [...counterKeys(queue), ...dates.flatMap((date) => counterKeys(queue, date))];
  const stored = await redis.send((client) => client.mget(keys));
  const [processed = 0, failed = 0, ...daily] = stored.map((text) =>
    /^\d{1,15}$/.test(text ?? '') ? Number(text) : 0,
  );
  return {
    facts: [
      { label: 'Processed, all time', value: formatCount(processed) },
      { label: 'Failed, all time', value: formatCount(failed) },
    ],
    daily: {
      shared: false,
      days: dates.map((date, index) => ({
        date,
        processed: daily[2 * index] ?? 0,
        failed: daily[2 * index + 1] ?? 0,
      })),
    },
  };
}
