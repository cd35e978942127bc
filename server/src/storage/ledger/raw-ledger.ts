import { type Kysely, sql } from 'kysely';
import { byDialect, isIn, selectTexts, table } from '../sql/dialects.ts';
import type { Tables } from './schema.ts';

const STEPS_AT_ONCE = 200;

export type RawStep = Awaited<ReturnType<RawLedger['readSteps']>>[number];

export const isDamagedFile = (error: unknown): error is Error =>
  error instanceof Error &&
  'code' in error &&
  /^(SQLITE_(CORRUPT|NOTADB|ERROR|IOERR_SHORT_READ)|XX00[12]|42P01)/.test(String(error.code));

/** The rows as they are on disk, for verification. */
export class RawLedger {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  /** The lowest and highest number in each table, all at one moment. */
  async readRanges() {
    const range = (name: keyof Tables, column: string) =>
      (['min', 'max'] as const).map(
        (end) => sql`(select ${sql.raw(end)}(${sql.ref(column)}) from ${table(name)})`,
      );
    const ends = [
      range('steps', 'seq'),
      range('operations', 'seq'),
      range('operations_by_job', 'step'),
    ].flat();
    const row = await this.#db
      .selectNoFrom(ends.map((end, index) => end.as(`end${index}`)))
      .executeTakeFirstOrThrow();
    const found = Object.values(row) as (number | null)[];
    const pair = (at: number) => found.slice(at, at + 2).filter((end) => end !== null);
    return { steps: pair(0), operations: pair(2), operations_by_job: pair(4) };
  }

  /** The next few steps, each with its entry's row and the number of jobs that the index has for it. */
  async readSteps(after: number, last: number) {
    const indexed = sql<number>`(select count(*) from ${table('operations_by_job')} where step = seq)`;
    const steps = await this.#db
      .selectFrom('steps')
      .selectAll()
      .select(indexed.as('indexedJobs'))
      .where((eb) => eb.between('seq', after + 1, last))
      .orderBy('seq')
      .limit(STEPS_AT_ONCE)
      .execute();
    const entries = await this.#db
      .selectFrom('operations')
      .selectAll()
      .where(
        isIn(
          'seq',
          steps.map(({ operation }) => operation),
        ),
      )
      .execute();
    const bySeq = new Map(entries.map((entry) => [entry.seq, entry]));
    return steps.map((step) => ({ step, entry: bySeq.get(step.operation) }));
  }

  /** Whether the index has the jobs of this step, and no others. */
  async matchesIndex({ seq, operation, kind, body, indexedJobs }: RawStep['step']): Promise<boolean> {
    if (kind !== 'batch') return indexedJobs === 0;
    const ids = selectTexts(JSON.parse(body).ids);
    const indexed = sql`select job_id from ${table('operations_by_job')} where step = ${seq} and operation = ${operation}`;
    const { rows } = await sql<{ ids: number; found: number }>`
      select (select count(*) from (${ids}) as ids) as ids,
        (select count(*) from (${ids} intersect ${indexed}) as found) as found`.execute(this.#db);
    return rows[0]?.ids === indexedJobs && rows[0].found === indexedJobs;
  }

  /** The entry with that number, or else the next. */
  findEntryFrom(seq: number) {
    const entries = this.#db.selectFrom('operations').select(['seq', 'id']).where('seq', '>=', seq);
    return entries.orderBy('seq').limit(1).executeTakeFirst();
  }

  async findEntryOfStep(name: 'steps' | 'operations_by_job', step: number): Promise<number | undefined> {
    const rows = this.#db.selectFrom(name).select('operation');
    return (await rows.where(name === 'steps' ? 'seq' : 'step', '=', step).executeTakeFirst())?.operation;
  }

  /** Finds an index that disagrees with its table. Only SQLite has such a check built in, and it blocks. */
  async findCorruption(): Promise<string | undefined> {
    const { rows } = await byDialect<{ integrity_check: string }>({
      sqlite: sql`pragma integrity_check(1)`,
      postgres: sql`select 'ok' as integrity_check`,
    }).execute(this.#db);
    const finding = rows[0]?.integrity_check;
    return finding === 'ok' ? undefined : `SQLite finds a fault in the file: ${finding}.`;
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
