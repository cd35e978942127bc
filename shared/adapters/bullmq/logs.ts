import { z } from 'zod';
import type { Logs } from '../../contracts/index.ts';
import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { luaList, Script } from '../redis/script.ts';
import { metaKey } from './keys.ts';

const logs = new Script('bullmq/logs', z.object({ lines: luaList(z.string()), total: z.number() }));

export async function readLogs(
  redis: RedisConnection,
  queue: QueueAddress,
  id: string,
  from: number,
): Promise<Logs> {
  const { lines, total } = await logs.read(redis, metaKey(queue), { id, from });
  const next = from + lines.length;
  return { lines, total, next: next < total ? next : null };
}
