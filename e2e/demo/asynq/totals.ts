import type { TestRedis } from '../../support/redis.ts';
import { HOUR } from '../common/time.ts';

const DAY = 24 * HOUR;
const DAYS = 30;

/** The runs of a usual day, and the share of runs that fail today. */
const traffic = {
  payments: { runs: 170_000, failingToday: 0.09 },
  'push-notifications': { runs: 85_000, failingToday: 0.45 },
  'usage-events': { runs: 1700, failingToday: 0 },
};

/** A recording is a minute long, so a month of counters is made up: quiet weekends, and a bad today. */
export async function seedTotals({ client }: TestRedis): Promise<void> {
  const now = Date.now();
  const writes = client.pipeline();
  for (const [queue, { runs, failingToday }] of Object.entries(traffic)) {
    for (let ago = 0; ago < DAYS; ago++) {
      const day = new Date(now - ago * DAY);
      const elapsed = ago === 0 ? (now % DAY) / DAY : 1;
      const busyness = (day.getUTCDay() % 6 === 0 ? 0.6 : 1) + Math.sin(ago) / 12;
      const processed = Math.round(runs * busyness * elapsed);
      const failed = Math.round(processed * (ago === 0 ? failingToday : 0.004));
      for (const [counter, count] of Object.entries({ processed, failed })) {
        writes.incrby(`asynq:{${queue}}:${counter}`, count);
        writes.incrby(`asynq:{${queue}}:${counter}:${day.toISOString().slice(0, 10)}`, count);
      }
    }
  }
  await writes.exec();
}
