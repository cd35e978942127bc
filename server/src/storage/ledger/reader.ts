import type { Head, Operation, Span } from '@queue-inspector/shared/contracts';
import { type Kysely, type Selectable, sql, type SqlBool } from 'kysely';
import { isIn, jsonField, onlyInSqlite, table } from '../sql/dialects.ts';
import { readLastStep } from './chain.ts';
import { buildCondition, type EntryFilter } from './filter.ts';
import type { Tables } from './schema.ts';
import type { Bodies, Totals } from './steps.ts';

const BATCHES_AT_ONCE = 10;

export interface StoredEntry {
  /** Its place in the ledger, counted from 1. */
  seq: number;
  fingerprint: string | null;
  operation: Operation;
  /** For an operation across queues, the ids of its parts, which hold its counts. */
  parts?: string[];
}

/** A batch of an entry. Without `outcomes`, it is in flight. */
export interface StoredBatch extends Readonly<Bodies['batch']> {
  seq: number;
  at: number;
  outcomes?: Bodies['outcomes']['except'];
}

type EntryRow = Selectable<Tables['operations']> &
  Pick<Tables['steps'], 'status' | 'tally'> & { lastStepAt: number; ending: string | null };

function toEntry(row: EntryRow): StoredEntry {
  const { seq, fingerprint, id, at, action, state, reason, status } = row;
  const totals: Totals = JSON.parse(row.tally);
  const ending: Bodies['closed'] = JSON.parse(row.ending ?? '{}');
  const { parts, ...settings } = JSON.parse(row.settings);
  const operation: Operation = {
    id,
    at,
    finishedAt: row.ending ? row.lastStepAt : null,
    actor: { id: row.actor_id, ip: row.actor_ip, via: row.actor_via, client: row.actor_client ?? undefined },
    action,
    queue: JSON.parse(row.queue ?? 'null'),
    state,
    reason,
    settings,
    status,
    ...totals,
    note: totals.note ?? null,
    error: ending.error ?? null,
    stoppedBy: ending.stoppedBy ?? null,
  };
  return { seq, fingerprint, operation, parts };
}

function toBatch(row: { seq: number; at: number; body: string; outcomes: string | null }): StoredBatch {
  const outcomes: Bodies['outcomes'] | null = JSON.parse(row.outcomes ?? 'null');
  return { seq: row.seq, at: row.at, ...JSON.parse(row.body), outcomes: outcomes?.except };
}

/** With `asOf`, a method reads the ledger as it stood at that head. */
export class LedgerReader {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  async readHead(): Promise<Head> {
    const { seq, hash } = await readLastStep(this.#db);
    return { seq, hash };
  }

  async findEntry(where: { id: string } | { actor_id: string; idempotency_key: string }) {
    const row = await this.#selectEntries()
      .where((eb) => eb.and(where))
      .executeTakeFirst();
    return row && toEntry(row);
  }

  /** Oldest first. */
  async findEntries(ids: string[], asOf?: Head): Promise<StoredEntry[]> {
    const rows = await this.#selectEntries(asOf).where(isIn('id', ids)).orderBy('operations.seq').execute();
    return rows.map(toEntry);
  }

  /** Newest first, from below the entry numbered `before`. */
  async listEntries(
    filter: EntryFilter,
    { limit, before, asOf }: { limit: number; before?: number; asOf?: Head },
  ) {
    const isOlder = sql<SqlBool>`(operations.at, operations.seq) < (select at, seq from ${table('operations')} where seq = ${before})`;
    const rows = await this.#selectEntries(asOf)
      .where(await buildCondition(this.#db, filter))
      .$if(before !== undefined, (query) => query.where(isOlder))
      .orderBy('operations.at', 'desc')
      .orderBy('operations.seq', 'desc')
      .limit(limit)
      .execute();
    return rows.map(toEntry);
  }

  async countEntries(filter: Omit<EntryFilter, 'status'>): Promise<number> {
    const { count } = await this.#db
      .selectFrom('operations')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where(await buildCondition(this.#db, filter))
      .executeTakeFirstOrThrow();
    return count;
  }

  /** The entry that began it all, and whatever continued or undid any of them. Oldest first. */
  async listRelated(id: string): Promise<StoredEntry[]> {
    const operations = table('operations');
    const related = sql<string>`(
      with recursive
        earlier (id, follows) as (
          select id, follows from ${operations} where id = ${id}
          union select operations.id, operations.follows from earlier join ${operations} on operations.id = earlier.follows),
        related (id) as (
          select id from earlier
          union select operations.id from related join ${operations} on operations.follows = related.id)
      select id from related)`;
    return (await this.#selectEntries().where('id', 'in', related).orderBy('operations.seq').execute()).map(
      toEntry,
    );
  }

  async listQueueIds({ from, to }: Span): Promise<string[]> {
    const { rows } = await sql<{ id: string }>`
      select distinct queue_id as id from ${table('operations')} ${onlyInSqlite('indexed by operations_by_time')}
      where at between ${from} and ${to} and queue_id is not null`.execute(this.#db);
    return rows.map(({ id }) => id);
  }

  /** The body of the entry's first step of that kind. */
  async findBody<Kind extends keyof Bodies>(entry: number, kind: Kind): Promise<Bodies[Kind] | undefined> {
    const steps = this.#db.selectFrom('steps').select('body').where('operation', '=', entry);
    const step = await steps.where('kind', '=', sql.val(kind)).orderBy('seq').limit(1).executeTakeFirst();
    return step && JSON.parse(step.body);
  }

  /** The entry's settled batches from step `from` on. `mentioning` passes over those whose outcomes lack a word. */
  async *readBatches(
    entry: number,
    { from, mentioning, asOf }: { from: number; mentioning?: string; asOf?: Head },
  ): AsyncIterable<StoredBatch> {
    const settled = this.#db
      .selectFrom('steps')
      .innerJoin('steps as batch', (join) =>
        join.on('batch.seq', '=', sql<number>`cast(${jsonField('steps.body', 'batch')} as bigint)`),
      )
      .select(['steps.seq', 'steps.at', 'batch.body', 'steps.body as outcomes'])
      .where('steps.operation', '=', entry)
      .where('steps.kind', '=', 'outcomes')
      .$if(asOf !== undefined, (query) => query.where('steps.seq', '<=', asOf?.seq ?? 0))
      .$if(mentioning !== undefined, (query) => query.where('steps.body', 'like', `%${mentioning}%`))
      .orderBy('steps.seq')
      .limit(BATCHES_AT_ONCE);
    for (let isFull = true; isFull;) {
      const rows = await settled.where('steps.seq', '>=', from).execute();
      for (const row of rows) yield toBatch(row);
      from = (rows.at(-1)?.seq ?? 0) + 1;
      isFull = rows.length === BATCHES_AT_ONCE;
    }
  }

  /** The entry's batches that hold this job, newest first. */
  async listBatchesWithJob(entry: number, jobId: string): Promise<StoredBatch[]> {
    const rows = await this.#db
      .selectFrom('steps')
      .crossJoin('operations_by_job as jobs')
      .select((eb) => [
        'seq',
        'at',
        'body',
        eb
          .selectFrom('steps as later')
          .select('later.body')
          .whereRef('later.operation', '=', 'steps.operation')
          .whereRef('later.seq', '>', 'steps.seq')
          .where('later.kind', '=', 'outcomes')
          .orderBy('later.seq')
          .limit(1)
          .as('outcomes'),
      ])
      .whereRef('jobs.step', '=', 'steps.seq')
      .where('jobs.job_id', '=', jobId)
      .where('steps.operation', '=', entry)
      .orderBy('seq', 'desc')
      .execute();
    return rows.map(toBatch);
  }

  /** Each operation with its latest step. A cross join fixes the order in which SQLite reads them. */
  #selectEntries(asOf?: Head) {
    const lastStep = asOf?.seq ?? Number.MAX_SAFE_INTEGER;
    const latest = sql<number>`(select max(seq) from ${table('steps')} as own where operation = operations.seq and seq <= ${lastStep})`;
    const ending = sql<string | null>`case when kind = 'closed' then body end`;
    return this.#db
      .selectFrom('operations')
      .crossJoin('steps')
      .selectAll('operations')
      .select(['steps.at as lastStepAt', 'status', 'tally', ending.as('ending')])
      .where('steps.seq', '=', latest);
  }
}
