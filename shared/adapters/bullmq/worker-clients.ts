import { InspectorError } from '../../contracts/index.ts';
import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { recent } from '../redis/recent.ts';
import { listSplits } from './keys.ts';

/** CLIENT LIST costs Redis time for every client it has, so it is asked for less often than depths are. */
const FRESH_MS = 2500;

export interface WorkerClient {
  address: string;
  /** The `name` in the worker's options. */
  ownName: string | undefined;
  since: number;
  lastCommand: string;
}

/** Null where Redis will not list its clients, is a replica, which no worker connects to, or where they do not tell. */
export type WorkerFinder = (queue: QueueAddress) => Promise<WorkerClient[] | null>;

const NAMED_CLIENT = / addr=(\S+) .*?name=(\S+) age=(\d+) .*?db=(\d+) .*?cmd=(\S+)/g;

/** A replica lists its master as a client with this flag. */
const MASTER_CLIENT = / flags=\w*M\w* db=/;

function clientsIn(listing: string, { database, clock }: RedisConnection): Map<string, WorkerClient[]> {
  const clients = new Map<string, WorkerClient[]>();
  for (const [, address = '', fullName = '', age, itsDatabase, lastCommand = ''] of listing.matchAll(
    NAMED_CLIENT,
  )) {
    if (Number(itsDatabase) !== database) continue;
    const [name = '', ownName] = fullName.split(/:w:(.*)/);
    const namesakes = clients.get(name) ?? [];
    namesakes.push({ address, ownName, lastCommand, since: clock.estimate - Number(age) * 1000 });
    clients.set(name, namesakes);
  }
  return clients;
}

async function listClientsByName(redis: RedisConnection): Promise<Map<string, WorkerClient[]> | null> {
  let listings: string[];
  try {
    const masters = await redis.masters();
    listings = await redis.send(() =>
      Promise.all(masters.map(async (master) => String(await master.client('LIST')))),
    );
  } catch (error) {
    if (error instanceof InspectorError) return null;
    throw error;
  }
  if (listings.some((listing) => MASTER_CLIENT.test(listing))) return null;
  // A worker of a cluster may name its connection to any or all of the nodes.
  const most = new Map<string, WorkerClient[]>();
  for (const listing of listings) {
    for (const [name, clients] of clientsIn(listing, redis)) {
      if (clients.length > (most.get(name)?.length ?? 0)) most.set(name, clients);
    }
  }
  return most;
}

/** The JavaScript library encodes the queue's name; the Python one does not. */
function listClientNames({ identity }: QueueAddress): string[] {
  const encoded = listSplits(identity).map(
    ({ prefix, name }) => `${prefix}:${Buffer.from(name).toString('base64')}`,
  );
  return [...encoded, identity.slice(0, -1)];
}

/** Finds a queue's workers by the names of their connections. */
export function workerFinder(redis: RedisConnection): WorkerFinder {
  const listed = recent(FRESH_MS, () => listClientsByName(redis));
  const names = new WeakMap<QueueAddress, string[]>();
  return async (queue) => {
    const clients = await listed();
    if (!names.has(queue)) names.set(queue, listClientNames(queue));
    return clients && (names.get(queue) ?? []).flatMap((name) => clients.get(name) ?? []);
  };
}
