import { InspectorError } from '../../contracts/index.ts';
import type { QueueAddress } from '../adapter.ts';
import type { RedisLink } from '../redis/link.ts';
import { recent } from '../redis/recent.ts';
import { splitsOf } from './keys.ts';

/** CLIENT LIST costs Redis time for every client it has, so it is asked for less often than depths are. */
const FRESH_MS = 2500;

async function countClientsByName(link: RedisLink): Promise<Map<string, number> | null> {
  let listings: string[];
  try {
    const masters = await link.masters();
    listings = await link.send(() =>
      Promise.all(masters.map(async (master) => String(await master.client('LIST')))),
    );
  } catch (error) {
    if (error instanceof InspectorError) return null;
    throw error;
  }
  // A worker of a cluster may name its connection to any or all of the nodes.
  const most = new Map<string, number>();
  for (const listing of listings) {
    const counts = new Map<string, number>();
    for (const [, fullName = '', database] of listing.matchAll(/ name=(\S+) .*? db=(\d+) /g)) {
      const name = fullName.replace(/:w:.*/, '');
      if (Number(database) === link.database) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    for (const [name, count] of counts) most.set(name, Math.max(most.get(name) ?? 0, count));
  }
  return most;
}

/** The JavaScript library encodes the queue's name; the Python one does not. */
function clientNamesOf({ identity }: QueueAddress): string[] {
  const encoded = splitsOf(identity).map(
    ({ prefix, name }) => `${prefix}:${Buffer.from(name).toString('base64')}`,
  );
  return [...encoded, identity.slice(0, -1)];
}

/** Counts a queue's workers by the names of their connections. Null where Redis will not list them. */
export function workerCounter(link: RedisLink): (queue: QueueAddress) => Promise<number | null> {
  const clients = recent(FRESH_MS, () => countClientsByName(link));
  return async (queue) => {
    const counts = await clients();
    return counts && clientNamesOf(queue).reduce((sum, name) => sum + (counts.get(name) ?? 0), 0);
  };
}
