import type { Database } from '../sqlite/database.ts';

/** A failed job that was not retried, and was copied because another's failure may make its library trim it. */
export interface Bystander {
  id: string;
  state: string;
  version: string;
}

const AMONG_IDS = 'NOT is_unsure AND id IN (SELECT value FROM json_each(?))';

/**
 * The copies that a retry keeps of jobs which are still in Redis. Undo does not see one until its job is known to
 * be lost, or can no longer be accounted for.
 */
export class HeldCopies {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  get isEmpty(): boolean {
    return this.#db.prepare('SELECT 1 FROM held WHERE NOT is_unsure LIMIT 1').get() === undefined;
  }

  /** Each takes the place of an earlier copy of its job. Only a bystander has a `version`. */
  add(state: string, copies: { id: string; bytes: Buffer; version?: string }[]): void {
    const insert = this.#db.prepare('INSERT INTO copies (state, id, bytes) VALUES (?, ?, ?)');
    const hold = this.#db.prepare('INSERT INTO held VALUES (?, ?, ?, FALSE)');
    this.#db.transaction(() => {
      this.release(
        copies.map(({ id }) => id),
        'safe',
      );
      for (const { id, bytes, version = null } of copies)
        hold.run(insert.run(state, id, bytes).lastInsertRowid, id, version);
    })();
  }

  /** Makes bystanders of jobs that were copied for a retry which then passed them over. */
  version(jobs: { id: string; version: string }[]): void {
    const update = this.#db.prepare('UPDATE held SET pin = ? WHERE id = ? AND NOT is_unsure');
    this.#db.transaction(() => {
      for (const { id, version } of jobs) update.run(version, id);
    })();
  }

  /** Drops the copies of jobs that are safe, and hands the others to undo. */
  release(ids: string[], outcome: 'safe' | 'lost' | 'unsure'): void {
    if (ids.length === 0) return;
    const run = (sql: string) => this.#db.prepare(sql).run(JSON.stringify(ids)).changes;
    this.#db.transaction(() => {
      if (outcome === 'safe')
        run(`DELETE FROM copies WHERE seq IN (SELECT seq FROM held WHERE ${AMONG_IDS})`);
      const released = run(
        `${outcome === 'unsure' ? 'UPDATE held SET is_unsure = TRUE' : 'DELETE FROM held'} WHERE ${AMONG_IDS}`,
      );
      if (outcome !== 'safe') this.#db.prepare('UPDATE about SET count = count + ?').run(released);
    })();
  }

  dropAll(): void {
    const ids = this.#db.prepare<[], string>('SELECT id FROM held WHERE NOT is_unsure').pluck().all();
    this.release(ids, 'safe');
  }

  bystanders(): Bystander[] {
    return this.#db
      .prepare<[], Bystander>(
        'SELECT held.id, state, pin AS version FROM held JOIN copies USING (seq) WHERE pin NOT NULL ORDER BY seq',
      )
      .all();
  }
}
