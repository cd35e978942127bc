import type { QueueAddress } from '@queue-inspector/shared/adapters';
import { type Database, openDatabase } from '../store/database.ts';

const migrations = [
  `CREATE TABLE about (address TEXT NOT NULL, count INTEGER NOT NULL) STRICT;
   CREATE TABLE copies (seq INTEGER PRIMARY KEY, state TEXT NOT NULL, id TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;`,
];

const READ_BYTES = 1024 * 1024;
const READ_COPIES = 200;

export interface StoredCopy {
  seq: number;
  state: string;
  id: string;
  bytes: Buffer;
}

/** The copies of the jobs that one operation deleted, in the order it deleted them. */
export class CopyFile {
  readonly #db: Database;

  constructor(folder: string, file: string, address?: QueueAddress) {
    this.#db = openDatabase(folder, { file, migrations, synchronous: 'FULL' });
    this.#db.pragma('secure_delete = ON');
    if (address) this.#db.prepare('INSERT INTO about VALUES (?, 0)').run(JSON.stringify(address));
  }

  get about(): { address: QueueAddress; count: number } | undefined {
    const row = this.#db.prepare<[], { address: string; count: number }>('SELECT * FROM about').get();
    return row && { ...row, address: JSON.parse(row.address) };
  }

  /** They are on disk when this returns. Answers their numbers. */
  add(state: string, copies: Pick<StoredCopy, 'id' | 'bytes'>[]): number[] {
    const insert = this.#db.prepare('INSERT INTO copies (state, id, bytes) VALUES (?, ?, ?)');
    return this.#db.transaction(() => {
      this.#db.prepare('UPDATE about SET count = count + ?').run(copies.length);
      return copies.map(({ id, bytes }) => Number(insert.run(state, id, bytes).lastInsertRowid));
    })();
  }

  drop(seqs: number[]): void {
    if (seqs.length === 0) return;
    this.#db.transaction(() => {
      const { changes } = this.#db
        .prepare('DELETE FROM copies WHERE seq IN (SELECT value FROM json_each(?))')
        .run(JSON.stringify(seqs));
      this.#db.prepare('UPDATE about SET count = count - ?').run(changes);
    })();
  }

  /** The copy numbered `seq`, or else the nearest before it, and a few more of its state, backwards. */
  backFrom(seq: number): StoredCopy[] {
    const rows = this.#db.prepare<[number], StoredCopy>(
      'SELECT * FROM copies WHERE seq <= ? ORDER BY seq DESC',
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
}
