import { Cluster } from 'ioredis';
import type { Client } from './clients.ts';
import { unlessRefused } from './errors.ts';
import type { RedisConnection } from './connection.ts';

const sizeCommands = { list: 'llen', zset: 'zcard', set: 'scard' } as const;

/** A state, and the one key that holds its jobs. */
export interface StateKey {
  state: string;
  key: string;
  structure: keyof typeof sizeCommands;
}

/** Redis spends more on reading a socket than on a small command, so those of one tick share a write. */
function holdWrites(client: Client): void {
  for (const { stream } of client instanceof Cluster ? client.nodes('master') : [client]) {
    if (!stream || stream.writableCorked) continue;
    stream.cork();
    setImmediate(() => stream.uncork());
  }
}

/**
 * Runs a few plain commands, which cost Redis half of what they do in a script. Undefined if it refuses one:
 * a whole sample then tells what is wrong.
 */
export function readPipelined<Reply>(
  redis: RedisConnection,
  commands: (client: Client) => Promise<Reply>,
): Promise<Reply | undefined> {
  return redis.send((client) => {
    holdWrites(client);
    return commands(client).catch(unlessRefused);
  }, 'pipelined');
}

/** The size of each state. Those that were empty `before` mostly still are, which one command can tell. */
export async function readSizes(
  client: Client,
  places: StateKey[],
  before: Record<string, number>,
): Promise<Record<string, number>> {
  const sizes = { ...before };
  const measure = (some: StateKey[]) =>
    Promise.all(
      some.map(async ({ state, key, structure }) => {
        sizes[state] = await client[sizeCommands[structure]](key);
      }),
    );
  const empty = places.filter(({ state }) => before[state] === 0);
  const [filled] = await Promise.all([
    empty.length > 0 && client.exists(empty.map(({ key }) => key)),
    measure(places.filter(({ state }) => before[state] !== 0)),
  ]);
  if (filled) await measure(empty);
  return sizes;
}
