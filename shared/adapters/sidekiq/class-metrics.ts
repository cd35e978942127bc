import { z } from 'zod';
import type { RunCounts } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { luaList, Script } from '../redis/script.ts';
import { namespacedKey } from './keys.ts';

const script = new Script(
  'sidekiq/class-metrics',
  luaList(z.object({ fields: z.array(z.string()), values: z.array(z.string()) })),
);

/** The keys of one minute's totals under Sidekiq 7 and under 8, which pad and shorten the time differently. */
export function minuteKeys(time: number): string[] {
  const date = new Date(time);
  const day = date.toISOString().slice(0, 10).replaceAll('-', '');
  const [hour, minute] = [date.getUTCHours(), String(date.getUTCMinutes())];
  return [`j|${day}|${hour}:${minute}`, `j|${day.slice(2)}|${hour}:${minute.padStart(2, '0')}`];
}

/** The runs of each job class in this minute and the one before. Empty before Sidekiq 7. */
export async function readClassMetrics(
  redis: RedisConnection,
  prefix: string,
): Promise<Map<string, RunCounts>> {
  const now = await redis.clock.now();
  const keys = [now, now - 60_000].flatMap(minuteKeys).map((key) => namespacedKey(prefix, key));
  const entries = (await script.read(redis, keys)).flatMap(({ fields, values }) =>
    fields.map((field, index) => ({ field, count: Number(values[index]) || 0 })),
  );

  const classes = new Map<string, RunCounts>();
  for (const { field, count } of entries) {
    const [, name, kind] = /^(.*)\|([pf])$/s.exec(field) ?? [];
    if (name === undefined) continue;
    const { completed, failed } = classes.get(name) ?? { completed: 0, failed: 0 };
    // `p` counts the failed runs too.
    if (kind === 'p') classes.set(name, { completed: completed + count, failed });
    else classes.set(name, { completed: completed - count, failed: failed + count });
  }
  return classes;
}
