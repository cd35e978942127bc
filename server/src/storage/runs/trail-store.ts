import type { Span } from '@queue-inspector/shared/contracts';
import { type Kysely, sql } from 'kysely';
import { toChunks } from '../sql/chunks.ts';
import { isIn } from '../sql/dialects.ts';
import type { FailureRow, RunRow, RunTables } from './schema.ts';

/** Successes are indexed, and dropped, in chunks of about this many. */
const CHUNK_ROWS = 8192;
const PAGE_ROWS = 2000;
/** Of one id, in all queues together. */
const MOST_READ = 20_000;
/** Jobs that fail within moments of each other can be kept in another order than they were recorded in. */
const ORDER_SLACK_MS = 100;

// Written out, since SQLite uses a partial index only for a condition that it can see.
const isKept = sql<boolean>`is_kept = 1`;

/** The runs of single jobs. */
export class TrailStore {
  readonly #db: Kysely<RunTables>;

  constructor(db: Kysely<RunTables>) {
    this.#db = db;
  }

  /** Those of these jobs that have been seen to fail. */
  async listFailed(source: number, ids: string[]): Promise<string[]> {
    if (ids.length === 0) return [];
    const rows = await this.#db
      .selectFrom('failures')
      .select('job_id')
      .where(isIn('job_id', ids))
      .where('source', '=', source)
      .execute();
    return rows.map(({ job_id }) => job_id);
  }

  async addSuccesses(rows: RunRow[]): Promise<void> {
    if (rows.length === 0) return;
    const last = await this.#findEnd('successes', 'desc');
    let no = last?.no ?? 0;
    for (const some of toChunks(rows)) {
      const chunk = Math.floor((no += some.length) / CHUNK_ROWS);
      const values = some.map((row) => ({ chunk, ...row }));
      await this.#db.insertInto('successes').values(values).execute();
    }
  }

  async addFailures(rows: FailureRow[]): Promise<void> {
    for (const chunk of toChunks(rows)) await this.#db.insertInto('failures').values(chunk).execute();
  }

  /** These jobs are no longer kept as they failed. With `wereRestored`, they are not discarded either. */
  async release(source: number, ids: string[], wereRestored = false): Promise<void> {
    if (ids.length === 0) return;
    await this.#db
      .updateTable('failures')
      .set(wereRestored ? { is_kept: 0, discarded_at: null } : { is_kept: 0 })
      .where(isIn('job_id', ids))
      .where('source', '=', source)
      .execute();
  }

  /** Releases the kept failures from before that job's, or all of them. Null for `discardedAt` leaves their fate open. */
  async releaseBefore(source: number, oldestId: string | null, discardedAt: number | null): Promise<void> {
    let before = Number.MAX_SAFE_INTEGER;
    if (oldestId !== null) {
      const own = this.#db.selectFrom('failures').where('job_id', '=', oldestId).where('source', '=', source);
      const oldest = await own.select(['at', 'is_kept']).orderBy('no', 'desc').executeTakeFirst();
      if (!oldest?.is_kept) return;
      before = oldest.at - ORDER_SLACK_MS;
    }
    await this.#db
      .updateTable('failures')
      .set({ is_kept: 0, discarded_at: discardedAt })
      .where('source', '=', source)
      .where(isKept)
      .where('at', '<', before)
      .execute();
  }

  /** The latest runs of the jobs with this id in these sources, in no order. */
  async listRuns(sources: number[], id: string): Promise<(RunRow & Partial<FailureRow> & { no: number })[]> {
    const [first, last] = [await this.#findChunk('asc'), await this.#findChunk('desc')];
    const chunks = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    const latest = (table: 'successes' | 'failures') =>
      this.#db
        .selectFrom(table)
        .selectAll()
        .where('job_id', '=', id)
        .where(isIn(sql`+source`, sources))
        .orderBy(sql`+no`, 'desc')
        .limit(MOST_READ);
    return [
      ...(await latest('successes').where(isIn('chunk', chunks)).execute()),
      ...(await latest('failures').execute()),
    ];
  }

  /** A source's discarded failures in a time, newest first, a page at a time. */
  async *readDiscarded(source: number, { from, to }: Span): AsyncIterable<FailureRow[]> {
    const own = this.#db.selectFrom('failures').selectAll().where('source', '=', source);
    const discarded = own.where('discarded_at', 'is not', null).orderBy('no', 'desc').limit(PAGE_ROWS);
    for (let rows = await discarded.execute(), last = rows.at(-1); last; last = rows.at(-1)) {
      yield rows.filter(({ at }) => at >= from && at <= to);
      rows = await discarded.where('no', '<', last.no).execute();
    }
  }

  /** Drops the oldest rows of a table to make room. False if it has none. */
  async dropOldest(name: 'successes' | 'failures'): Promise<boolean> {
    const first = await this.#findEnd(name, 'asc');
    if (!first) return false;
    const dropped = this.#db.deleteFrom(name).where('no', '<', first.no + PAGE_ROWS);
    const to = Math.max(...(await dropped.returning('at').execute()).map(({ at }) => at));
    await this.#db
      .insertInto('dropped')
      .values({ name, to_ms: to })
      .onConflict((known) => known.column('name').doUpdateSet({ to_ms: to }).where('dropped.to_ms', '<', to))
      .execute();
    return true;
  }

  /** The time up to which each table's rows have been dropped to make room. */
  async readDropped(): Promise<{ successes?: number; failures?: number }> {
    const rows = await this.#db.selectFrom('dropped').selectAll().execute();
    return Object.fromEntries(rows.map(({ name, to_ms }) => [name, to_ms]));
  }

  /** Deletes some of the failures from before a time. True if there may be more. */
  async deleteFailures(before: number): Promise<boolean> {
    const oldest = this.#db.selectFrom('failures').select('no').orderBy('no').limit(PAGE_ROWS);
    const expired = this.#db.deleteFrom('failures').where('no', 'in', oldest).where('at', '<', before);
    return (await expired.executeTakeFirstOrThrow()).numDeletedRows > 0;
  }

  #findEnd(table: 'successes' | 'failures', order: 'asc' | 'desc') {
    return this.#db.selectFrom(table).select('no').orderBy('no', order).limit(1).executeTakeFirst();
  }

  async #findChunk(order: 'asc' | 'desc'): Promise<number> {
    const end = this.#db.selectFrom('successes').select('chunk').orderBy('no', order).limit(1);
    return (await end.executeTakeFirst())?.chunk ?? 0;
  }
}
