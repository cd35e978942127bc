import { z } from 'zod';
import type { RetryResult } from '../tracking.ts';
import type { RedisLink } from './link.ts';
import { luaList, Script } from './script.ts';

const IDS_AT_ONCE = 400;

const Fates = luaList(
  z.object({
    status: z.enum(['pending', 'retrying', 'failed', 'succeeded', 'gone']),
    error: z.string().optional(),
  }),
);

/** Looks jobs up by id, for a backend that keeps each in a hash and has a script `fates` in `folder`. */
export function fateReader(folder: string) {
  const script = new Script(`${folder}/fates`, Fates);
  return async function* (link: RedisLink, key: string, ids: string[]): AsyncIterable<RetryResult[]> {
    for (let done = 0; done < ids.length;) {
      const some = ids.slice(done, done + IDS_AT_ONCE);
      const found = await script.read(link, key, { ids: some });
      done += found.length;
      yield found.map((report, index) => ({ id: some[index] ?? '', ...report }));
    }
  };
}
