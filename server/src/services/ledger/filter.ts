import type { AuditFilter } from '@queue-inspector/shared/contracts';
import { globsOf, type Scope } from '../permissions/scope.ts';
import type { Database } from '../../storage/sqlite/database.ts';
import { OPERATIONS_OF_JOB } from './job-index.ts';

/** A filter, and whose eyes it is for. */
export type Scoped<Filter> = Filter & { scope?: Scope };

const IN_SCOPE = 'EXISTS (SELECT 1 FROM json_each(@globs) WHERE queue_name GLOB value)';

export const bindingsOf = (filter: Scoped<AuditFilter>) => ({ ...filter, globs: globsOf(filter.scope) });

/** An OR of two indexes has to be sorted, so it is used only for text that is both an id and a name. */
function queueCondition(db: Database, queue: string): string {
  const held = ['queue_id = @queue', 'queue_name = @queue'].filter((condition) =>
    db.prepare(`SELECT 1 FROM operations WHERE ${condition} LIMIT 1`).get({ queue }),
  );
  return `(${held.join(' OR ') || 'FALSE'})`;
}

/** The few entries that a job or an unusual status leads to, which are the quickest place to start from. */
function shortlistOf({ jobId, status }: AuditFilter): string | undefined {
  if (jobId !== undefined) return OPERATIONS_OF_JOB;
  if (status === 'running') return 'SELECT operation FROM running';
  if (status === undefined || status === 'done') return undefined;
  return `SELECT operation FROM steps WHERE status = @status AND status NOT IN ('running', 'done')`;
}

const conditions = {
  actor: 'actor_id = @actor',
  action: 'action = @action',
  status: 'status = @status',
  from: 'operations.at >= @from',
  to: 'operations.at <= @to',
};

/** The one place that decides which entries a list, a job's history or an export holds. Bind `bindingsOf` it. */
export function conditionsOf(db: Database, filter: Scoped<AuditFilter>): string[] {
  const shortlist = shortlistOf(filter);
  const where = Object.entries(conditions).flatMap(([name, sql]) =>
    filter[name as keyof typeof conditions] === undefined ? [] : sql,
  );
  if (filter.queue !== undefined) where.push(queueCondition(db, filter.queue));
  if (filter.scope?.queues) where.push(IN_SCOPE);
  if (!shortlist) return where;
  // The plus keeps SQLite from preferring another condition's index.
  return [`operations.seq IN (${shortlist})`, ...where.map((condition) => `+(${condition})`)];
}
