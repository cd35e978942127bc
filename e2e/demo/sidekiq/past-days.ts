import type { Keys } from '../recorded/application.ts';
import { HOUR } from '../common/time.ts';

/** A month of made-up daily totals, which no short recording could hold, and their sums. Today has the outage. */
export function pastDays(): Keys {
  const days = Array.from({ length: 30 }, (_, daysAgo) => {
    const day = new Date(Date.now() - daysAgo * 24 * HOUR);
    const isWeekend = day.getUTCDay() % 6 === 0;
    const processed = (isWeekend ? 21_000 : 48_000) + ((daysAgo * 7919) % 9000);
    const failed = Math.round(processed * (daysAgo === 0 ? 0.08 : 0.004));
    return { date: day.toISOString().slice(0, 10), processed, failed };
  });
  return (['processed', 'failed'] as const).flatMap((name) => [
    ...days.map((day) => counter(`stat:${name}:${day.date}`, day[name])),
    counter(
      `stat:${name}`,
      days.reduce((sum, day) => sum + day[name], 0),
    ),
  ]);
}

const counter = (key: string, count: number) => ({ key, type: 'string' as const, parts: [`${count}`] });
