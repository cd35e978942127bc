import type { Work } from '../scheduler/budgets.ts';
import type { RedisConnection } from './connection.ts';

export function escapeGlob(text: string): string {
  return text.replace(/[\\*?[\]]/g, '\\$&');
}

export async function* scanKeys(
  redis: RedisConnection,
  work: Work,
  pattern: string,
): AsyncIterable<string[]> {
  for (const master of await redis.masters()) {
    let cursor = '0';
    do {
      const [next, keys] = await redis.scheduler.run(work, () =>
        redis.send(() => master.scan(cursor, 'MATCH', pattern, 'COUNT', 1000)),
      );
      yield keys;
      cursor = next;
    } while (cursor !== '0');
  }
}
