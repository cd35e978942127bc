import { z } from 'zod';
import type { RetryResult } from '../ports/index.ts';
import type { RedisConnection } from './connection.ts';
import { luaList, Script } from './script.ts';

const IDS_AT_ONCE = 400;

const Reports = luaList(
  z.object({
    status: z.enum(['pending', 'retrying', 'failed', 'succeeded', 'gone']),
    error: z.string().optional(),
  }),
);

/** Looks jobs up by id, for a backend that keeps each in a hash and has a script `retry-results` in `folder`. */
export function retryResultReader(folder: string) {
  const script = new Script(`${folder}/retry-results`, Reports);
  return async function* (redis: RedisConnection, key: string, ids: string[]): AsyncIterable<RetryResult[]> {
    for (let done = 0; done < ids.length;) {
      const some = ids.slice(done, done + IDS_AT_ONCE);
      const found = await script.read(redis, key, { ids: some });
      done += found.length;
      yield found.map((report, index) => ({ id: some[index] ?? '', ...report }));
    }
  };
}
