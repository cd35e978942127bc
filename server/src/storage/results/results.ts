import { randomUUID } from 'node:crypto';
import type { RunMark } from '@queue-inspector/shared/adapters';
import type { Results } from '@queue-inspector/shared/contracts';
import { type Database, openDatabase, prepared, type Schema } from '../sqlite/database.ts';
import { SECOND } from '../../lib/time.ts';
import type { Ended } from '../../features/retry-results/tally.ts';

const schema: Schema = {
  file: 'results.sqlite',
  synchronous: 'NORMAL',
  shrinks: true,
  migrations: [
    `CREATE TABLE retries (operation TEXT PRIMARY KEY, progress TEXT, owner TEXT NOT NULL, held_until INTEGER NOT NULL) STRICT;
     CREATE TABLE ended_jobs (operation TEXT NOT NULL, ids TEXT NOT NULL) STRICT;
     CREATE INDEX ended_jobs_by_operation ON ended_jobs (operation);`,
  ],
};

const LEASE_MS = 10 * SECOND;
const LATEST_RETRIES = 200;

/** How far a retry's jobs have been followed. */
export interface Progress {
  mark: RunMark;
  ended: Ended;
  results: Results;
}

/** Keeps each retry's results, whose evidence in Redis is soon gone. One process at a time follows a retry. */
export class ResultStore {
  readonly #db: Database;
  readonly #owner = randomUUID();

  constructor(dataDir: string) {
    this.#db = openDatabase(dataDir, schema);
  }

  read(operation: string): Progress | undefined {
    const sql = 'SELECT progress FROM retries WHERE operation = ?';
    return JSON.parse(prepared<string | null>(this.#db, sql).pluck().get(operation) ?? 'null') ?? undefined;
  }

  /** Takes or renews the lease, unless another process holds it. */
  claim(operation: string): boolean {
    const sql = `INSERT INTO retries VALUES (@operation, NULL, @owner, @now + ${LEASE_MS})
      ON CONFLICT DO UPDATE SET owner = @owner, held_until = excluded.held_until WHERE owner = @owner OR held_until < @now`;
    return prepared(this.#db, sql).run({ operation, owner: this.#owner, now: Date.now() }).changes > 0;
  }

  release(operation: string): void {
    prepared(this.#db, 'UPDATE retries SET held_until = 0 WHERE operation = ? AND owner = ?').run(
      operation,
      this.#owner,
    );
  }

  /** The latest retries, begun after `since`, that nobody follows and whose results are not final. */
  abandoned(since: number, most: number): string[] {
    const sql = `SELECT operation FROM (SELECT * FROM retries ORDER BY rowid DESC LIMIT ${LATEST_RETRIES})
      WHERE held_until < ? AND progress ->> '$.mark.at' > ? AND NOT progress ->> '$.results.isFinal' LIMIT ?`;
    return prepared<string>(this.#db, sql).pluck().all(Date.now(), since, Math.max(most, 0));
  }

  /** `ids` are the jobs that have been added to `progress.ended` since the last save. */
  save(operation: string, progress: Progress, ids: string[]): void {
    this.#db.transaction(() => {
      const update = prepared(this.#db, 'UPDATE retries SET progress = ? WHERE operation = ? AND owner = ?');
      if (update.run(JSON.stringify(progress), operation, this.#owner).changes === 0) return;
      if (progress.results.isFinal)
        prepared(this.#db, 'DELETE FROM ended_jobs WHERE operation = ?').run(operation);
      else if (ids.length > 0)
        prepared(this.#db, 'INSERT INTO ended_jobs VALUES (?, ?)').run(operation, JSON.stringify(ids));
    })();
  }

  *endedJobs(operation: string): Iterable<string> {
    const lots = this.#db.prepare<[string], string>('SELECT ids FROM ended_jobs WHERE operation = ?').pluck();
    for (const ids of lots.iterate(operation)) yield* JSON.parse(ids);
  }

  close(): void {
    this.#db.close();
  }
}
