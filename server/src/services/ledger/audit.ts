import {
  type AuditPage,
  type AuditQuery,
  type Head,
  InspectorError,
  type JobHistory,
  type JobHistoryQuery,
  type JobOutcome,
  type Operation,
  type OutcomePage,
  type OutcomesQuery,
} from '@queue-inspector/shared/contracts';
import { everyQueue, canAccess } from '../permissions/scope.ts';
import { type Database, prepared } from '../../storage/sqlite/database.ts';
import { lastStep } from './chain.ts';
import { bindingsOf, conditionsOf, type Scoped } from './filter.ts';
import type { Bodies, Outcome, Tally } from './steps.ts';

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

/** Each operation with its latest step. CROSS JOIN fixes the order in which SQLite reads them. */
const operationsWith = (steps: string) => `
  SELECT operations.*, steps.at AS lastStepAt, status, tally, iif(kind = 'closed', body, NULL) AS ending
  FROM operations CROSS JOIN steps
    ON steps.seq = (SELECT max(seq) FROM steps WHERE operation = operations.seq AND ${steps})`;

const OPERATIONS = operationsWith('TRUE');

const OLDER_THAN_CURSOR =
  '(operations.at, operations.seq) < (SELECT at, seq FROM operations WHERE seq = @cursor)';

const lastStepOf = (asOf?: Head) => asOf?.seq ?? Number.MAX_SAFE_INTEGER;

const noSuchOperation = () => new InspectorError('operation_not_found', 'The ledger has no such operation.');

function toJobOutcome(id: string, state: string, exception?: Outcome): JobOutcome {
  return { id, state, outcome: 'applied', reason: null, detail: null, ...exception };
}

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

  get(id: string, scope = everyQueue): Operation {
    const operation = this.find(id);
    if (!operation || !canAccess(scope, operation.queue)) throw noSuchOperation();
    return operation;
  }

  find(id: string): Operation | undefined {
    const row = prepared<OperationRow>(this.#db, `${OPERATIONS} WHERE id = ?`).get(id);
    return row && toOperation(row);
  }

  /** The entry with this place in the ledger, counted from 1. */
  numbered(seq: number): Operation | undefined {
    const row = prepared<OperationRow>(this.#db, `${OPERATIONS} WHERE operations.seq = ?`).get(seq);
    return row && toOperation(row);
  }

  /** The newest step of the hash chain; step 0 while the ledger is empty. */
  head(): Head {
    const { seq, hash } = lastStep(this.#db);
    return { seq, hash };
  }

  withKey(actorId: string, idempotencyKey: string | undefined) {
    const row = prepared<OperationRow>(
      this.#db,
      `${OPERATIONS} WHERE actor_id = ? AND idempotency_key = ?`,
    ).get(actorId, idempotencyKey ?? null);
    return row && { operation: toOperation(row), fingerprint: row.fingerprint };
  }

  /** All that began with the same operation as this one: that, and what continued or undid any of them. Oldest first. */
  relatedTo(id: string): Operation[] {
    return prepared<OperationRow>(
      this.#db,
      `WITH RECURSIVE
         earlier (id, follows) AS (
           SELECT id, follows FROM operations WHERE id = ?
           UNION SELECT operations.id, operations.follows FROM earlier JOIN operations ON operations.id = earlier.follows),
         related (id) AS (
           SELECT id FROM earlier
           UNION SELECT operations.id FROM related JOIN operations ON operations.follows = related.id)
       ${OPERATIONS} WHERE id IN related ORDER BY operations.seq`,
    )
      .all(id)
      .map(toOperation);
  }

  isRunning(id: string): boolean {
    const running = 'SELECT 1 FROM running JOIN operations ON seq = operation WHERE id = ?';
    return prepared(this.#db, running).get(id) !== undefined;
  }

  /** Whether the operation is running, or any that is related to it. */
  isInUse(id: string): boolean {
    return this.relatedTo(id).some(({ status }) => status === 'running');
  }

  payloadsOf(id: string): Bodies['payloads'] {
    const body = this.#db
      .prepare<[string], string>(
        `SELECT body FROM steps JOIN operations ON operations.seq = operation WHERE id = ? AND kind = 'payloads'`,
      )
      .pluck()
      .get(id);
    if (body === undefined) throw new InspectorError('not_found', 'That operation gave no job a payload.');
    return JSON.parse(body);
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

  /** With `asOf`, the entries as they stood at that head. */
  list(query: Scoped<AuditQuery>, asOf?: Head): AuditPage {
    const { rows, nextCursor } = this.#page(query, asOf);
    return { entries: rows.map(toOperation), nextCursor };
  }

  count(filter: Pick<AuditQuery, 'queue' | 'from' | 'to'>): number {
    const where = ['TRUE', ...conditionsOf(this.#db, filter)].join(' AND ');
    const matches = this.#db.prepare<[object], number>(`SELECT count(*) FROM operations WHERE ${where}`);
    return matches.pluck().get(filter) ?? 0;
  }

  /** The ids of the queues that have an entry in this time. */
  queuesActedOn({ from, to }: { from: number; to: number }): string[] {
    const ids =
      'SELECT DISTINCT queue_id FROM operations INDEXED BY operations_by_time WHERE at BETWEEN ? AND ? AND queue_id NOT NULL';
    return prepared<string>(this.#db, ids).pluck().all(from, to);
  }

  historyOf(query: Scoped<JobHistoryQuery>): JobHistory {
    const { rows, nextCursor } = this.#page(query);
    const events = rows.flatMap((row) =>
      this.#outcomesOfJob(row.seq, query.jobId).map((event) => ({ operation: toOperation(row), ...event })),
    );
    return { events, nextCursor };
  }

  outcomes(id: string, { outcome, cursor, limit }: OutcomesQuery, asOf?: Head): OutcomePage {
    const [fromStep = 0, fromIndex = 0] = cursor ? numbersOf(cursor) : [];
    const steps = this.#db
      .prepare<[object], { seq: number; outcomes: string; batch: string }>(
        `SELECT steps.seq, steps.body AS outcomes, batches.body AS batch
         FROM steps JOIN steps AS batches ON batches.seq = steps.body ->> 'batch'
         WHERE steps.operation = @operation AND steps.seq BETWEEN @fromStep AND @lastStep AND steps.kind = 'outcomes'
           AND (@wanted IS NULL OR instr(steps.body, @wanted))
         ORDER BY steps.seq`,
      )
      .iterate({
        operation: this.#row(id).seq,
        fromStep,
        lastStep: lastStepOf(asOf),
        wanted: outcome === 'applied' ? null : (outcome ?? null),
      });

    const jobs: JobOutcome[] = [];
    for (const step of steps) {
      const { state, ids }: Bodies['batch'] = JSON.parse(step.batch);
      const { except }: Bodies['outcomes'] = JSON.parse(step.outcomes);
      for (const [index, jobId] of ids.entries()) {
        const job = toJobOutcome(jobId, state, except[index]);
        if ((step.seq === fromStep && index < fromIndex) || (outcome && job.outcome !== outcome)) continue;
        if (jobs.length === limit) return { jobs, nextCursor: `${step.seq}-${index}` };
        jobs.push(job);
      }
    }
    return { jobs, nextCursor: null };
  }

  #page({ limit, cursor, ...filter }: Scoped<AuditQuery>, asOf?: Head) {
    const where = [...conditionsOf(this.#db, filter), cursor ? OLDER_THAN_CURSOR : 'TRUE'];
    const rows = this.#db
      .prepare<[object], OperationRow>(
        `${operationsWith('seq <= @lastStep')} WHERE ${where.join(' AND ')}
         ORDER BY operations.at DESC, operations.seq DESC LIMIT @rows`,
      )
      .all({
        ...bindingsOf(filter),
        cursor: cursor && numbersOf(cursor)[0],
        lastStep: lastStepOf(asOf),
        rows: limit + 1,
      });
    return {
      rows: rows.slice(0, limit),
      nextCursor: rows.length > limit ? String(rows[limit - 1]?.seq) : null,
    };
  }

  /** Newest first. There can be several, since Sidekiq lets jobs share an id. */
  #outcomesOfJob(operation: number, jobId: string) {
    return this.#db
      .prepare<[string, number], { at: number; batch: string; outcomes: string | null }>(
        `SELECT at, body AS batch,
           (SELECT body FROM steps AS later
            WHERE later.operation = steps.operation AND later.seq > steps.seq AND kind = 'outcomes'
            ORDER BY later.seq LIMIT 1) AS outcomes
         FROM steps CROSS JOIN operations_by_job ON step = seq
         WHERE job_id = ? AND steps.operation = ? ORDER BY seq DESC`,
      )
      .all(jobId, operation)
      .flatMap(({ at, batch, outcomes }) => {
        const { state, ids }: Bodies['batch'] = JSON.parse(batch);
        const settled: Bodies['outcomes'] | null = JSON.parse(outcomes ?? 'null');
        const exceptionAt = (index: number): Outcome | undefined =>
          settled ? settled.except[index] : { outcome: 'unknown' };
        return ids.flatMap((id, index) =>
          id === jobId ? { at, job: toJobOutcome(id, state, exceptionAt(index)) } : [],
        );
      });
  }

  #row(id: string): OperationRow {
    const row = prepared<OperationRow>(this.#db, `${OPERATIONS} WHERE id = ?`).get(id);
    if (!row) throw noSuchOperation();
    return row;
  }
}
