import type { RunMark } from '@queue-inspector/shared/adapters';
import type { Results } from '@queue-inspector/shared/contracts';
import { type Kysely, sql, type SqlBool } from 'kysely';
import type { Schema } from '../sqlite/database.ts';

export const resultSchema: Schema = {
  file: 'results.sqlite',
  synchronous: 'NORMAL',
  shrinks: true,
  migrations: [
    `CREATE TABLE retries (operation TEXT PRIMARY KEY, progress TEXT, owner TEXT NOT NULL, held_until INTEGER NOT NULL) STRICT;
     CREATE TABLE ended_jobs (operation TEXT NOT NULL, ids TEXT NOT NULL) STRICT;
     CREATE INDEX ended_jobs_by_operation ON ended_jobs (operation);`,
    'ALTER TABLE retries DROP COLUMN owner; ALTER TABLE retries DROP COLUMN held_until;',
  ],
};

export interface ResultTables {
  retries: { operation: string; progress: string | null };
  ended_jobs: { operation: string; ids: string };
}

const LATEST_RETRIES = 200;

/** The jobs that need no more following. */
export interface Ended extends Pick<Results, 'succeeded' | 'discarded' | 'gone'> {
  /** By their patterns. */
  errors: Record<string, Results['errors'][number]>;
}

/** How far a retry's jobs have been followed. */
export interface RetryProgress {
  mark: RunMark;
  ended: Ended;
  results: Results;
}

/** Keeps each retry's results, whose evidence in Redis is soon gone. */
export class ResultStore {
  readonly #db: Kysely<ResultTables>;

  constructor(db: Kysely<ResultTables>) {
    this.#db = db;
  }

  async find(operation: string): Promise<RetryProgress | undefined> {
    const retry = this.#db.selectFrom('retries').select('progress').where('operation', '=', operation);
    return JSON.parse((await retry.executeTakeFirst())?.progress ?? 'null') ?? undefined;
  }

  /** The latest retries, begun after `since`, whose results are not final. */
  async listUnfinished(since: number): Promise<string[]> {
    const latest = this.#db
      .selectFrom('retries')
      .selectAll()
      .orderBy(sql`rowid`, 'desc')
      .limit(LATEST_RETRIES);
    const isOpen = sql<SqlBool>`progress ->> '$.mark.at' > ${since} and not progress ->> '$.results.isFinal'`;
    const rows = await this.#db.selectFrom(latest.as('latest')).select('operation').where(isOpen).execute();
    return rows.map(({ operation }) => operation);
  }

  /** `ids` are the jobs that have been added to `ended` since the last save. */
  save(operation: string, state: RetryProgress, ids: string[]): Promise<void> {
    const progress = JSON.stringify(state);
    return this.#db.transaction().execute(async (db) => {
      const insert = db.insertInto('retries').values({ operation, progress });
      await insert.onConflict((conflict) => conflict.column('operation').doUpdateSet({ progress })).execute();
      if (state.results.isFinal)
        await db.deleteFrom('ended_jobs').where('operation', '=', operation).execute();
      else if (ids.length > 0)
        await db
          .insertInto('ended_jobs')
          .values({ operation, ids: JSON.stringify(ids) })
          .execute();
    });
  }

  async listEndedJobs(operation: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('ended_jobs')
      .select('ids')
      .where('operation', '=', operation)
      .execute();
    return rows.flatMap(({ ids }) => JSON.parse(ids));
  }
}
