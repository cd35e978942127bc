import { z } from 'zod';
import type { RedisConnection } from '../redis/connection.ts';
import { luaList, Script } from '../redis/script.ts';
import { namespacedKey } from './keys.ts';
import type { Process } from './processes.ts';
import type { Registry } from './registry.ts';

const script = new Script(
  'sidekiq/orphans',
  luaList(luaList(z.object({ queue: z.string(), count: z.number() }))),
);

/** By queue, the jobs that processes of Sidekiq Pro were running when they died. */
export async function countOrphans(
  redis: RedisConnection,
  prefix: string,
  registry: Registry,
  live: Process[],
): Promise<Map<string, number>> {
  const dead = new Set([...registry.superProcesses, ...registry.processes]);
  for (const { identity } of live) dead.delete(identity);

  const orphans = new Map<string, number>();
  for (const identities = [...dead]; identities.length > 0;) {
    const args = { base: namespacedKey(prefix, ''), identities: identities.slice(0, 200) };
    const lists = await script.read(redis, namespacedKey(prefix, 'super_processes'), args);
    for (const { queue, count } of lists.flat()) orphans.set(queue, count + (orphans.get(queue) ?? 0));
    identities.splice(0, lists.length);
  }
  return orphans;
}
