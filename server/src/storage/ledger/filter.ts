import { type AuditFilter, SIGN_IN } from '@queue-inspector/shared/contracts';
import { type Expression, expressionBuilder, type Kysely, sql, type SqlBool } from 'kysely';
import { jsonField, matchesPattern, onlyInSqlite } from '../sql/dialects.ts';
import { selectOperationsOfJob } from './job-index.ts';
import type { Tables } from './schema.ts';

export interface EntryFilter extends AuditFilter {
  /** Patterns of which the queue's name must match one. `*` stands for any text. */
  queues?: string[];
  /** An operation across queues is stored as a parent and its parts, and a list holds it in one form. */
  without?: 'parent' | 'parts';
  /** Only those that needed approval. */
  wasHeld?: true;
}

const eb = expressionBuilder<Tables, 'operations' | 'steps'>();

/** An OR of two indexes has to be sorted, so it is used only for text that is both an id and a name. */
async function isOfQueue(db: Kysely<Tables>, queue: string): Promise<Expression<SqlBool>> {
  const conditions = [];
  for (const column of ['queue_id', 'queue_name'] as const) {
    const any = db.selectFrom('operations').select('seq').where(column, '=', queue).limit(1);
    if (await any.executeTakeFirst()) conditions.push(eb(column, '=', queue));
  }
  return eb.or(conditions);
}

/** The few entries that a job or an unusual status leads to, which are the quickest place to start from. */
function selectShortlist(db: Kysely<Tables>, { jobId, status }: AuditFilter) {
  if (jobId !== undefined) return selectOperationsOfJob(jobId);
  if (status === 'running' || status === 'pending') return db.selectFrom('running').select('operation');
  if (status === undefined || status === 'done') return undefined;
  // The partial index is used only where its own condition is spelled out.
  const isUnusual = sql<SqlBool>`status not in ('running', 'done')`;
  return db.selectFrom('steps').select('operation').where('status', '=', status).where(isUnusual);
}

/** The one place that decides which entries a list, a job's history or an export holds. */
export async function buildCondition(db: Kysely<Tables>, filter: EntryFilter): Promise<Expression<SqlBool>> {
  const { actor, action, status, from, to, queue, queues, without, signIns, wasHeld } = filter;
  const conditions = [
    actor !== undefined && eb('actor_id', '=', actor),
    action !== undefined && eb('action', '=', action),
    signIns === false && action === undefined && eb('action', '<>', SIGN_IN),
    wasHeld === true && eb(jsonField('tally', 'approval'), 'is not', null),
    status !== undefined && eb('status', '=', status),
    from !== undefined && eb('operations.at', '>=', from),
    to !== undefined && eb('operations.at', '<=', to),
    queue !== undefined && (await isOfQueue(db, queue)),
    queues !== undefined && eb.or(queues.map((pattern) => matchesPattern('queue_name', pattern))),
    // A part's settings name its parent, and a parent's name its parts.
    without !== undefined && eb(jsonField('settings', without === 'parts' ? 'parent' : 'parts'), 'is', null),
  ].filter((condition) => condition !== false);
  const shortlist = selectShortlist(db, filter);
  if (!shortlist) return eb.and(conditions);
  // The plus keeps SQLite from preferring another condition's index.
  return eb.and([
    eb('operations.seq', 'in', shortlist),
    sql<SqlBool>`${onlyInSqlite('+')}(${eb.and(conditions)})`,
  ]);
}
