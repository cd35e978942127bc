import type { QueueAddress } from '@queue-inspector/shared/adapters';
import { type Database, openDatabase } from '../sqlite/database.ts';
import { HeldCopies } from './held-copies.ts';

const migrations = [
  `CREATE TABLE about (address TEXT NOT NULL, count INTEGER NOT NULL) STRICT;
   CREATE TABLE copies (seq INTEGER PRIMARY KEY, state TEXT NOT NULL, id TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;`,
  'CREATE TABLE doubts (seq INTEGER PRIMARY KEY) STRICT;',
  `CREATE TABLE held (seq INTEGER PRIMARY KEY, id TEXT NOT NULL, pin TEXT, is_unsure INTEGER NOT NULL) STRICT;
   CREATE INDEX held_by_id ON held (id);`,
];

const READ_BYTES = 1024 * 1024;
const READ_COPIES = 200;

export interface StoredCopy {
  seq: number;
  state: string;
  id: string;
  bytes: Buffer;
  /** A write that deletes the job or puts it back was begun, and how it ended is not known. */
  inDoubt: 0 | 1;
  /** Its job vanished after a retry, and may have succeeded. */
  isUnsure: 0 | 1;
}

/** The copies of the jobs that one operation deleted or has cost, in the order it took them. */
export class CopyFile {
  readonly held: HeldCopies;
  readonly #db: Database;

  constructor(folder: string, file: string, address?: QueueAddress) {
    this.#db = openDatabase(folder, { file, migrations, synchronous: 'FULL' });
    this.#db.pragma('secure_delete = ON');
    this.held = new HeldCopies(this.#db);
    if (address) this.#db.prepare('INSERT INTO about VALUES (?, 0)').run(JSON.stringify(address));
  }

  get about(): { address: QueueAddress; count: number; unsure: number } | undefined {
    const sql = 'SELECT *, (SELECT count(*) FROM held WHERE is_unsure) AS unsure FROM about';
    const row = this.#db.prepare<[], { address: string; count: number; unsure: number }>(sql).get();
    return row && { ...row, address: JSON.parse(row.address) };
  }

  /** Without the pages that dropped copies have left free. */
  get usedBytes(): number {
    const read = (name: string) => Number(this.#db.pragma(name, { simple: true }));
    return (read('page_count') - read('freelist_count')) * read('page_size');
  }

  /** They are on disk, and in doubt, when this returns. Answers their numbers. */
  add(state: string, copies: Pick<StoredCopy, 'id' | 'bytes'>[]): number[] {
    const insert = this.#db.prepare('INSERT INTO copies (state, id, bytes) VALUES (?, ?, ?)');
    return this.#db.transaction(() => {
      this.#db.prepare('UPDATE about SET count = count + ?').run(copies.length);
      const seqs = copies.map(({ id, bytes }) => Number(insert.run(state, id, bytes).lastInsertRowid));
      this.doubt(seqs);
      return seqs;
    })();
  }

  /** Comes before the write, so that a crash leaves the doubt behind. */
  doubt(seqs: number[]): void {
    this.#db.prepare('INSERT OR IGNORE INTO doubts SELECT value FROM json_each(?)').run(JSON.stringify(seqs));
  }

  /**
   * Ends the doubt about copies whose jobs are known to be deleted, and drops those whose jobs are in Redis.
   * Never throws, which would hide from the ledger a write that has landed. The copies then stay in doubt.
   */
  settle({ deleted = [], present = [] }: { deleted?: number[]; present?: number[] }): void {
    const deleteFrom = (table: string, seqs: number[]) =>
      this.#db
        .prepare(`DELETE FROM ${table} WHERE seq IN (SELECT value FROM json_each(?))`)
        .run(JSON.stringify(seqs)).changes;
    try {
      this.#commitUnsynced(() => {
        deleteFrom('doubts', [...deleted, ...present]);
        deleteFrom('held', present);
        this.#db.prepare('UPDATE about SET count = count - ?').run(deleteFrom('copies', present));
      });
    } catch {
      // A disk that stays full stops the next write, which has to add a doubt first.
    }
  }

  /** The copy numbered `seq`, or else the nearest before it, and a few more of its state, backwards. */
  backFrom(seq: number): StoredCopy[] {
    const rows = this.#db.prepare<[number], StoredCopy>(
      `SELECT copies.*, seq IN (SELECT seq FROM doubts) AS inDoubt, coalesce(is_unsure, 0) AS isUnsure
       FROM copies LEFT JOIN held USING (seq) WHERE seq <= ? AND is_unsure IS NOT 0 ORDER BY seq DESC`,
    );
    const copies: StoredCopy[] = [];
    let bytes = 0;
    for (const copy of rows.iterate(seq)) {
      if (copy.state !== (copies[0] ?? copy).state) break;
      if (copies.push(copy) === READ_COPIES || (bytes += copy.bytes.length) >= READ_BYTES) break;
    }
    return copies;
  }

  close(): void {
    this.#db.close();
  }

  /** For a change that a power cut may undo, so that it need not wait for the disk. */
  #commitUnsynced(change: () => void): void {
    this.#db.pragma('synchronous = NORMAL');
    try {
      this.#db.transaction(change)();
    } finally {
      this.#db.pragma('synchronous = FULL');
    }
  }
}
