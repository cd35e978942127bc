import type { QueueLabel, Span } from '@queue-inspector/shared/contracts';
import { type Kysely, sql } from 'kysely';
import { byDialect, isIn, table } from '../sql/dialects.ts';
import type { RunTables, SpanRow } from './schema.ts';
import { StepStore } from './step-store.ts';
import { TrailStore } from './trail-store.ts';

export interface Source {
  no: number;
  label: QueueLabel;
  cursor: string | null;
}

const toSource = ({ no, label, cursor }: { no: number; label: string; cursor: string | null }): Source => ({
  no,
  label: JSON.parse(label),
  cursor,
});

/** The recorded runs: their sources, when each was watched, their totals by type, and their trails. */
export class RunStore {
  readonly steps: StepStore;
  readonly trails: TrailStore;
  readonly #db: Kysely<RunTables>;

  constructor(db: Kysely<RunTables>) {
    this.#db = db;
    this.steps = new StepStore(db);
    this.trails = new TrailStore(db);
  }

  /** All of it or none. The work must await nothing but the store that it is given. */
  write<Result>(work: (store: RunStore) => Promise<Result>): Promise<Result> {
    return this.#db.transaction().execute((db) => work(new RunStore(db)));
  }

  /** Adds it if it is new. */
  async openSource(label: QueueLabel): Promise<Source> {
    const row = await this.#db
      .insertInto('sources')
      .values({ id: label.id, label: JSON.stringify(label) })
      .onConflict((known) => known.column('id').doUpdateSet({ id: label.id }))
      .returning(['no', 'label', 'cursor'])
      .executeTakeFirstOrThrow();
    return toSource(row);
  }

  /** All of them, or those with these ids or numbers. */
  async listSources(only?: { ids: string[] } | { numbers: number[] }): Promise<Source[]> {
    let query = this.#db.selectFrom('sources').select(['no', 'label', 'cursor']);
    if (only && 'ids' in only) query = query.where(isIn('id', only.ids));
    else if (only) query = query.where(isIn('no', only.numbers));
    return (await query.execute()).map(toSource);
  }

  async saveCursor(source: number, cursor: string): Promise<void> {
    await this.#db.updateTable('sources').set({ cursor }).where('no', '=', source).execute();
  }

  findLastSpan(source: number): Promise<SpanRow | undefined> {
    const own = this.#db.selectFrom('spans').selectAll().where('source', '=', source);
    return own.orderBy('from_ms', 'desc').limit(1).executeTakeFirst();
  }

  async saveSpan(span: SpanRow): Promise<void> {
    const { to_ms, seen_ms } = span;
    await this.#db
      .insertInto('spans')
      .values(span)
      .onConflict((known) => known.columns(['source', 'from_ms']).doUpdateSet({ to_ms, seen_ms }))
      .execute();
  }

  /** Those that touch a time, oldest first. */
  listSpans(sources: number[], { from, to }: Span): Promise<SpanRow[]> {
    const own = this.#db.selectFrom('spans').selectAll().where(isIn('source', sources));
    return own.where('from_ms', '<=', to).where('to_ms', '>=', from).orderBy('from_ms').execute();
  }

  async deleteSpans(endedBefore: number): Promise<void> {
    await this.#db.deleteFrom('spans').where('to_ms', '<', endedBefore).execute();
  }

  /** Of SQLite's file and of what is in it, without its write-ahead log. PostgreSQL tends its files itself. */
  async measure(): Promise<{ fileBytes: number; usedBytes: number }> {
    const { rows } = await byDialect<{ fileBytes: number; usedBytes: number }>({
      sqlite: sql`
        select page_count * page_size as fileBytes, (page_count - freelist_count) * page_size as usedBytes
        from pragma_page_count, pragma_freelist_count, pragma_page_size`,
      postgres: sql`select sum(bytes) as "fileBytes", sum(bytes) as "usedBytes" from ${table('run_sizes')}`,
    }).execute(this.#db);
    return rows[0] ?? { fileBytes: 0, usedBytes: 0 };
  }

  /** Gives some of the file's free space back to the disk. */
  async shrink(): Promise<void> {
    await this.write(async (store) => {
      // The driver runs one step of the pragma, which frees one page.
      for (let page = 0; page < 500; page++) await sql`pragma incremental_vacuum(1)`.execute(store.#db);
    });
  }
}
