import type { DiscoveryTools } from '../adapter.ts';
import type { RedisLink } from './link.ts';
import { Pacer } from './pacer.ts';

export function escapeGlob(text: string): string {
  return text.replace(/[\\*?[\]]/g, '\\$&');
}

/** Every scan made with one scanner draws on the same share of Redis's time. */
export function keyScanner(link: RedisLink, share = 0.02): DiscoveryTools['scanKeys'] {
  const pacer = new Pacer(link, { share, burstMs: 2000 });
  return async function* (pattern) {
    for (const master of await link.masters()) {
      let cursor = '0';
      do {
        const [next, keys] = await pacer.run(() =>
          link.send(() => master.scan(cursor, 'MATCH', pattern, 'COUNT', 1000)),
        );
        yield keys;
        cursor = next;
      } while (cursor !== '0');
    }
  };
}
