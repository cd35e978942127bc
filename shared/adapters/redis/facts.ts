import type { ServerFacts } from '../../contracts/index.ts';
import { unlessRefused } from './errors.ts';
import type { RedisLink } from './link.ts';

type Info = Map<string, string>;

/** What INFO says on each master, or null where it is blocked. */
async function readInfo(link: RedisLink): Promise<Info[] | null> {
  const masters = await link.masters();
  const texts = await link.send(() =>
    Promise.all(masters.map((master) => master.info())).catch(unlessRefused),
  );
  const parse = (text: string) =>
    new Map([...text.matchAll(/^(\w+):(.*)$/gm)].map(([, name = '', value = '']) => [name, value]));
  return texts?.map(parse) ?? null;
}

export async function readServerFacts(link: RedisLink): Promise<ServerFacts | null> {
  const infos = await readInfo(link);
  if (!infos) return null;
  const sum = (name: string) => infos.reduce((total, info) => total + Number(info.get(name) ?? 0), 0);
  const distinct = (read: (info: Info) => string | undefined) =>
    [...new Set(infos.map(read))].filter(Boolean).join(', ');
  const versionOf = (info: Info) =>
    info.has('valkey_version')
      ? `Valkey ${info.get('valkey_version')}`
      : `Redis ${info.get('redis_version')}`;
  const databases = infos.flatMap((info) =>
    [...info.keys()].flatMap((name) => /^db(\d+)$/.exec(name)?.[1] ?? []),
  );
  return {
    version: distinct(versionOf),
    masters: infos.length,
    isReplica: infos.some((info) => info.get('role') === 'slave'),
    usedBytes: sum('used_memory'),
    maxBytes: sum('maxmemory') || null,
    evictionPolicy: distinct((info) => info.get('maxmemory_policy')),
    evictedKeys: sum('evicted_keys'),
    clients: sum('connected_clients'),
    databasesInUse: [...new Set(databases)].map(Number),
  };
}

/** Whether Redis will list its clients, by which BullMQ's workers are counted. */
export async function canListClients(link: RedisLink): Promise<boolean> {
  const [master] = await link.masters();
  return (await link.send(async () => master?.client('LIST').catch(unlessRefused))) !== undefined;
}
