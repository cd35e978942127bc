import {
  type AuditPage,
  type AuditQuery,
  InspectorError,
  type JobOutcome,
  type Operation,
  type OutcomePage,
  type OutcomesQuery,
} from '@queue-inspector/shared/contracts';
import type { Database } from '../store/database.ts';
import type { Bodies, Tally } from './steps.ts';

interface OperationRow extends Pick<Operation, 'id' | 'at' | 'action' | 'state' | 'reason' | 'status'> {
  seq: number;
  actor_id: string;
  actor_ip: string | null;
  actor_client: string | null;
  actor_via: Operation['actor']['via'];
  queue: string | null;
  settings: string;
  fingerprint: string | null;
  lastStepAt: number;
  tally: string;
  ending: string | null;
}

const OPERATIONS = `
  SELECT operations.*, steps.at AS lastStepAt, status, tally, iif(kind = 'closed', body, NULL) AS ending
  FROM operations JOIN steps ON steps.seq = (SELECT max(seq) FROM steps WHERE operation = operations.seq)`;

const conditions: Record<Exclude<keyof AuditQuery, 'limit'>, string> = {
  queue: '(queue_id = @queue OR queue_name = @queue)',
  actor: 'actor_id = @actor',
  action: 'action = @action',
  status: 'status = @status',
  jobId: 'operations.seq IN (SELECT operation FROM operations_by_job WHERE job_id = @jobId)',
  from: 'operations.at >= @from',
  to: 'operations.at <= @to',
  cursor: 'operations.seq < @cursor',
};

function toOperation(row: OperationRow): Operation {
  const tally: Tally = JSON.parse(row.tally);
  const ending: Bodies['closed'] = JSON.parse(row.ending ?? '{}');
  return {
    id: row.id,
    at: row.at,
    finishedAt: row.ending ? row.lastStepAt : null,
    actor: { id: row.actor_id, ip: row.actor_ip, via: row.actor_via, client: row.actor_client ?? undefined },
    action: row.action,
    queue: JSON.parse(row.queue ?? 'null'),
    state: row.state,
    reason: row.reason,
    settings: JSON.parse(row.settings),
    status: row.status,
    ...tally,
    note: tally.note ?? null,
    error: ending.error ?? null,
    stoppedBy: ending.stoppedBy ?? null,
  };
}

function numbersOf(cursor: string): number[] {
  if (/^\d{1,15}(-\d{1,15})?$/.test(cursor)) return cursor.split('-').map(Number);
  throw new InspectorError(
    'invalid_cursor',
    'That cursor is not one of this list’s. Start from the first page.',
  );
}

/** Reads the ledger. */
export class Audit {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  get(id: string): Operation {
    return toOperation(this.#row(id));
  }

  withKey(actorId: string, idempotencyKey: string | undefined) {
    const row = this.#db
      .prepare<unknown[], OperationRow>(`${OPERATIONS} WHERE actor_id = ? AND idempotency_key = ?`)
      .get(actorId, idempotencyKey ?? null);
    return row && { operation: toOperation(row), fingerprint: row.fingerprint };
  }

  /** The operations that undid or continued one, oldest first. */
  followersOf(id: string): Operation[] {
    return this.#db
      .prepare<[string], OperationRow>(`${OPERATIONS} WHERE follows = ? ORDER BY operations.seq`)
      .all(id)
      .map(toOperation);
  }

  /** Whether the operation is running, or one that follows it. */
  isInUse(id: string): boolean {
    const running = 'SELECT 1 FROM running JOIN operations ON seq = operation WHERE ? IN (id, follows)';
    return this.#db.prepare(running).get(id) !== undefined;
  }

  /** The frozen set that an operation acted on. */
  setOf(id: string): number | undefined {
    return this.#db
      .prepare<[number], number>(
        `SELECT body ->> 'set' FROM steps WHERE operation = ? AND kind = 'counted' LIMIT 1`,
      )
      .pluck()
      .get(this.#row(id).seq);
  }

  list({ limit, ...query }: AuditQuery): AuditPage {
    const given: Record<string, unknown> = { ...query, cursor: query.cursor && numbersOf(query.cursor)[0] };
    const where = Object.entries(conditions).flatMap(([name, sql]) => (given[name] === undefined ? [] : sql));
    if (query.status === 'running') where.push('operations.seq IN (SELECT operation FROM running)');
    const rows = this.#db
      .prepare<[object], OperationRow>(
        `${OPERATIONS} WHERE ${['TRUE', ...where].join(' AND ')} ORDER BY operations.seq DESC LIMIT @rows`,
      )
      .all({ ...given, rows: limit + 1 });
    return {
      entries: rows.slice(0, limit).map(toOperation),
      nextCursor: rows.length > limit ? String(rows[limit - 1]?.seq) : null,
    };
  }

  outcomes(id: string, { outcome, cursor, limit }: OutcomesQuery): OutcomePage {
    const [fromStep = 0, fromIndex = 0] = cursor ? numbersOf(cursor) : [];
    const steps = this.#db
      .prepare<[object], { seq: number; outcomes: string; batch: string }>(
        `SELECT steps.seq, steps.body AS outcomes, batches.body AS batch
         FROM steps JOIN steps AS batches ON batches.seq = steps.body ->> 'batch'
         WHERE steps.operation = @operation AND steps.seq >= @fromStep AND steps.kind = 'outcomes'
           AND (@wanted IS NULL OR instr(steps.body, @wanted))
         ORDER BY steps.seq`,
      )
      .iterate({
        operation: this.#row(id).seq,
        fromStep,
        wanted: outcome === 'applied' ? null : (outcome ?? null),
      });

    const jobs: JobOutcome[] = [];
    for (const step of steps) {
      const { state, ids }: Bodies['batch'] = JSON.parse(step.batch);
      const { except }: Bodies['outcomes'] = JSON.parse(step.outcomes);
      for (const [index, jobId] of ids.entries()) {
        const job: JobOutcome = {
          id: jobId,
          state,
          outcome: 'applied',
          reason: null,
          detail: null,
          ...except[index],
        };
        if ((step.seq === fromStep && index < fromIndex) || (outcome && job.outcome !== outcome)) continue;
        if (jobs.length === limit) return { jobs, nextCursor: `${step.seq}-${index}` };
        jobs.push(job);
      }
    }
    return { jobs, nextCursor: null };
  }

  #row(id: string): OperationRow {
    const row = this.#db.prepare<[string], OperationRow>(`${OPERATIONS} WHERE id = ?`).get(id);
    if (!row) throw new InspectorError('operation_not_found', 'The ledger has no such operation.');
    return row;
  }
}
