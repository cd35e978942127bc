import { type Database, openDatabase, type Schema } from '../../storage/sqlite/database.ts';

const schema: Schema = {
  file: 'matches.sqlite',
  synchronous: 'NORMAL',
  shrinks: true,
  migrations: [
    `CREATE TABLE scans (id TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) STRICT;
     CREATE TABLE chunks (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       scan TEXT NOT NULL REFERENCES scans ON DELETE CASCADE,
       place INTEGER NOT NULL,
       matches TEXT NOT NULL
     ) STRICT;
     CREATE INDEX chunks_by_scan ON chunks (scan);`,
  ],
};

/** `cause` is a serial of the scan's census, or 0 for a job that has not failed. */
export type Match = [id: string, version: string, cause: number];

export interface Chunk {
  id: number;
  /** The index of the queue and state, among the scan's places. */
  place: number;
  matches: Match[];
}

/** The ids that scans have matched, on disk so that a million of them cost no memory. */
export class MatchStore {
  readonly #db: Database;
  readonly #insert: ReturnType<Database['prepare']>;

  constructor(dataDir: string) {
    this.#db = openDatabase(dataDir, schema);
    this.#insert = this.#db.prepare('INSERT INTO chunks (scan, place, matches) VALUES (?, ?, ?)');
  }

  keepUntil(scan: string, expiresAt: number): void {
    this.#db
      .prepare('INSERT INTO scans VALUES (?, ?) ON CONFLICT DO UPDATE SET expires_at = excluded.expires_at')
      .run(scan, expiresAt);
  }

  append(scan: string, place: number, matches: Match[]): void {
    this.#insert.run([scan, place, JSON.stringify(matches)]);
  }

  *chunks(scan: string, { from = 0, place = -1, backwards = false }): Iterable<Chunk> {
    const next = this.#db.prepare<[object], { id: number; place: number; matches: string }>(
      `SELECT id, place, matches FROM chunks
       WHERE scan = @scan AND id ${backwards ? '<' : '>'} @last AND @place IN (-1, place)
       ORDER BY id ${backwards ? 'DESC' : 'ASC'} LIMIT 1`,
    );
    let last = backwards ? Number.MAX_SAFE_INTEGER : from - 1;
    for (let row; (row = next.get({ scan, last, place })); last = row.id) {
      const matches: Match[] = JSON.parse(row.matches);
      yield { ...row, matches: backwards ? matches.reverse() : matches };
    }
  }

  /** Also clears up after a process that has died. */
  eraseExpired(): void {
    this.#db.prepare('DELETE FROM scans WHERE expires_at <= ?').run(Date.now());
  }

  close(): void {
    this.#db.close();
  }
}
