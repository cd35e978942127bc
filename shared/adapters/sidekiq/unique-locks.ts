import { z } from 'zod';
import type { RedisConnection } from '../redis/connection.ts';
import { AttachingScript, luaList } from '../redis/script.ts';
import { asInteger, type Job, asText } from './job.ts';
import { namespacedKey } from './keys.ts';

/** A lock of sidekiq-unique-jobs, as `lua/sidekiq/lib/unique-locks.lua` describes it. */
export interface UniqueLock {
  key: string;
  jid: string;
  limit: number;
  indexes: string[];
}

const INDEXES = ['uniquejobs:digests', 'uniquejobs:expiring_digests'];

const copyScript = new AttachingScript(
  'sidekiq/copy-holds',
  luaList(z.object({ hold: z.number().optional() })),
);

/** The lock that a job names. Only Redis can tell whether the job holds it. */
export function parseLock(prefix: string, job: Job = {}): UniqueLock | undefined {
  const [digest, jid] = [asText(job.lock_digest), asText(job.jid)];
  if (!digest?.isWellFormed() || !jid?.isWellFormed()) return undefined;
  return {
    key: namespacedKey(prefix, digest),
    jid,
    limit: Math.max(asInteger(job.lock_limit) ?? 1, 1),
    indexes: INDEXES.map((index) => namespacedKey(prefix, index)),
  };
}

/** A script declares these, so that an ACL which hides one refuses it before its first write. */
export function listLockKeys(locks: (UniqueLock | undefined)[]): string[] {
  const keys = locks.flatMap((lock) =>
    lock ? [lock.key, `${lock.key}:LOCKED`, `${lock.key}:INFO`, ...lock.indexes] : [],
  );
  return [...new Set(keys)];
}

/** The copy of the hold on each lock, where its job has one. */
export async function copyHolds(
  redis: RedisConnection,
  locks: (UniqueLock | undefined)[],
): Promise<(Buffer | undefined)[]> {
  const named = locks.filter((lock) => lock !== undefined);
  const holds: (Buffer | undefined)[] = [];
  while (holds.length < named.length) {
    const rest = named.slice(holds.length);
    const { answer, attachments } = await copyScript.read(redis, listLockKeys(rest), { locks: rest });
    holds.push(...answer.map(({ hold }) => attachments[hold ?? -1]));
  }
  return locks.map((lock) => lock && holds.shift());
}
