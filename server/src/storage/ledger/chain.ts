import { createHash } from 'node:crypto';
import type { Head } from '@queue-inspector/shared/contracts';
import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';

export const emptyHead: Head = { seq: 0, hash: '0'.repeat(64) };

// What a hash covers, in order. Changing either list would make every existing ledger read as damaged.
export const STEP_COLUMNS = 'seq operation prior_operation at kind status tally body'.split(
  ' ',
) as (keyof Tables['steps'])[];
export const OPERATION_COLUMNS =
  `seq id at actor_id actor_ip actor_via actor_client action queue_id queue_name
  queue state reason settings follows idempotency_key fingerprint`.split(
    /\s+/,
  ) as (keyof Tables['operations'])[];

type Row = Record<string, unknown>;

export function hashStep(previousHash: string, step: Row, operation: Row): string {
  const covered = [STEP_COLUMNS.map((name) => step[name]), OPERATION_COLUMNS.map((name) => operation[name])];
  return createHash('sha256')
    .update(JSON.stringify([previousHash, ...covered]))
    .digest('hex');
}

export async function readLastStep(db: Kysely<Tables>): Promise<Head & { operation: number }> {
  const newest = db.selectFrom('steps').select(['seq', 'hash', 'operation']).orderBy('seq', 'desc').limit(1);
  return (await newest.executeTakeFirst()) ?? { ...emptyHead, operation: 0 };
}

export async function hasStep(db: Kysely<Tables>, { seq, hash }: Head): Promise<boolean> {
  const step = db.selectFrom('steps').select('hash').where('seq', '=', seq);
  return seq === 0 || (await step.executeTakeFirst())?.hash === hash;
}
