import type { Span } from '@queue-inspector/shared/contracts';
import { type Kysely, sql } from 'kysely';
import { toChunks } from '../sql/chunks.ts';
import { byDialect, table } from '../sql/dialects.ts';
import { type RunTables, type StepRow, tiers } from './schema.ts';

/** The steps of one size that begin in a time, which includes its start and not its end. */
export interface StepRange extends Span {
  source: number;
  stepMs: number;
}

const LONGEST_STEP_MS = Math.max(...tiers.map(({ stepMs }) => stepMs));
const PAGE_ROWS = 1000;
/** A row's other columns and its place in two indexes. */
const ROW_BYTES = 100;

/** Each job type's totals, step by step. */
export class StepStore {
  readonly #db: Kysely<RunTables>;

  constructor(db: Kysely<RunTables>) {
    this.#db = db;
  }

  /** Deletes these steps, and returns what they held. */
  take({ source, stepMs, from, to }: StepRange): Promise<StepRow[]> {
    return (
      this.#db
        .deleteFrom('run_steps')
        .where('source', '=', source)
        .where('at', '>=', from)
        .where('at', '<', to)
        // The plus keeps SQLite to the index by source.
        .where(sql`+step_ms`, '=', stepMs)
        .returningAll()
        .execute()
    );
  }

  async add(rows: StepRow[]): Promise<void> {
    for (const chunk of toChunks(rows)) await this.#db.insertInto('run_steps').values(chunk).execute();
  }

  /** A source's steps that touch a time, oldest first, a page at a time. */
  async *read(source: number, span: Span): AsyncIterable<StepRow[]> {
    const own = this.#touching(source, span).selectAll();
    const inOrder = own.orderBy('at').orderBy('step_ms').orderBy('type').limit(PAGE_ROWS);
    for (let rows = await inOrder.execute(), last = rows.at(-1); last; last = rows.at(-1)) {
      yield rows;
      if (rows.length < PAGE_ROWS) return;
      const after = sql<boolean>`(at, step_ms, type) > (${last.at}, ${last.step_ms}, ${last.type})`;
      rows = await inOrder.where(after).execute();
    }
  }

  /** The types in a source's steps that touch a time, each with the longest of its steps. */
  listTypes(source: number, span: Span) {
    return this.#touching(source, span)
      .select(({ fn }) => [
        'type',
        fn.sum<number>('completed').as('completed'),
        fn.sum<number>('failed').as('failed'),
        fn.max('step_ms').as('stepMs'),
      ])
      .groupBy('type')
      .execute();
  }

  /** The sources that have a step of this size since a time. */
  async listSources(stepMs: number, from: number): Promise<number[]> {
    const recent = this.#db.selectFrom('run_steps').where('step_ms', '=', stepMs).where('at', '>=', from);
    // The plus keeps SQLite to the index by time.
    const rows = await recent
      .select(sql<number>`+source`.as('source'))
      .distinct()
      .execute();
    return rows.map(({ source }) => source);
  }

  findOldest(stepMs: number): Promise<Pick<StepRow, 'source' | 'at'> | undefined> {
    const all = this.#db.selectFrom('run_steps').select(['source', 'at']).where('step_ms', '=', stepMs);
    return all.orderBy('at').limit(1).executeTakeFirst();
  }

  /** In SQLite from the number of rows and the size of some of them, since reading them all would take long. */
  async estimateBytes(): Promise<number> {
    const { rows } = await byDialect<{ bytes: number | null }>({
      sqlite: sql`
        select (select count(*) from run_steps)
          * avg(${ROW_BYTES} + 2 * length(type) + coalesce(length(run_ms), 0) + coalesce(length(wait_ms), 0)) as bytes
        from (select * from (select * from run_steps order by rowid limit 500)
          union all select * from (select * from run_steps order by rowid desc limit 500))`,
      postgres: sql`select bytes from ${table('run_sizes')} where name = 'run_steps'`,
    }).execute(this.#db);
    return rows[0]?.bytes ?? 0;
  }

  #touching(source: number, { from, to }: Span) {
    return this.#db
      .selectFrom('run_steps')
      .where('source', '=', source)
      .where('at', '>', from - LONGEST_STEP_MS)
      .where('at', '<', to)
      .where(sql`at + step_ms`, '>', from);
  }
}
