import type { Statistics } from '../../contracts/index.ts';
import { formatCount } from '../../wording.ts';
import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { listDates, toDays } from '../runs/daily.ts';
import { counterKeys } from './keys.ts';

export async function readStatistics(redis: RedisConnection, queue: QueueAddress): Promise<Statistics> {
  const dates = listDates(await redis.clock.now());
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
    daily: { shared: false, days: toDays(dates, daily) },
  };
}
