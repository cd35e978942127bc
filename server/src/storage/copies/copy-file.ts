import type { QueueAddress } from '@queue-inspector/shared/adapters';
import { type Kysely, sql } from 'kysely';
import { type Database, openDatabase } from '../sqlite/database.ts';
import { listOf } from '../sqlite/lists.ts';
import { createQueryBuilder } from '../sqlite/query-builder.ts';
import { HeldCopies } from './held-copies.ts';
import { addToCount, insertCopies, type NewCopy } from './rows.ts';
import { migrations, type Tables } from './schema.ts';

const READ_BYTES = 1024 * 1024;
const READ_COPIES = 200;

export interface StoredCopy extends NewCopy {
  seq: number;
  state: string;
  /** A write that deletes the job or puts it back was begun, and how it ended is not known. */
  inDoubt: boolean;
  /** Its job vanished after a retry, and may have succeeded. */
  isUnsure: boolean;
}

async function markInDoubt(db: Kysely<Tables>, seqs: number[]): Promise<void> {
  await db
    .insertInto('doubts')
    .orIgnore()
    .expression(sql`select * from ${listOf(seqs)}`)
    .execute();
}

/** The copies of the jobs that one operation deleted or has cost, in the order it took them. */
export class CopyFile {
  readonly held: HeldCopies;
  readonly #database: Database;
  readonly #db: Kysely<Tables>;

  /** Opens it at once, since a file that was erased or renamed meanwhile would be created anew. */
  constructor(folder: string, file: string) {
    const schema = { file, migrations, synchronous: 'FULL' } as const;
    this.#database = openDatabase(folder, schema);
    this.#database.pragma('secure_delete = ON');
    this.#db = createQueryBuilder(folder, schema, () => this.#database);
    this.held = new HeldCopies(this.#db);
  }

  /** Without the pages that dropped copies have left free. */
  get usedBytes(): number {
    const read = (name: string) => Number(this.#database.pragma(name, { simple: true }));
    return (read('page_count') - read('freelist_count')) * read('page_size');
  }

  async initialize(address: QueueAddress): Promise<void> {
    await this.#db
      .insertInto('about')
      .values({ address: JSON.stringify(address), count: 0 })
      .execute();
  }

  async readSummary(): Promise<{ address: QueueAddress; count: number; unsure: number } | undefined> {
    const unsure = sql<number>`(select count(*) from held where is_unsure = 1)`.as('unsure');
    const row = await this.#db.selectFrom('about').select(['address', 'count', unsure]).executeTakeFirst();
    return row && { ...row, address: JSON.parse(row.address) };
  }

  /** They are on disk, and in doubt, when this resolves. Returns their numbers. */
  add(state: string, copies: NewCopy[]): Promise<number[]> {
    return this.#db.transaction().execute(async (db) => {
      const seqs = await insertCopies(db, state, copies);
      await addToCount(db, copies.length);
      await markInDoubt(db, seqs);
      return seqs;
    });
  }

  /** Comes before the write, so that a crash leaves the doubt behind. */
  markInDoubt(seqs: number[]): Promise<void> {
    return markInDoubt(this.#db, seqs);
  }

  /**
   * Ends the doubt about copies whose jobs are known to be deleted, and drops those whose jobs are in Redis.
   * If it fails they stay in doubt, and a disk that stays full stops the next write, which adds a doubt first.
   */
  async settle({ deleted = [], present = [] }: { deleted?: number[]; present?: number[] }): Promise<void> {
    await this.#commitUnsynced(async (db) => {
      await db
        .deleteFrom('doubts')
        .where('seq', 'in', listOf([...deleted, ...present]))
        .execute();
      if (present.length === 0) return;
      await db.deleteFrom('held').where('seq', 'in', listOf(present)).execute();
      const dropped = await db.deleteFrom('copies').where('seq', 'in', listOf(present)).executeTakeFirst();
      await addToCount(db, -dropped.numDeletedRows);
    });
  }

  /** The copy numbered `seq`, or else the nearest before it, and a few more of its state, backwards. */
  async readBackFrom(seq: number): Promise<StoredCopy[]> {
    const forUndo = this.#db
      .selectFrom('copies')
      .leftJoin('held', 'held.seq', 'copies.seq')
      .where('copies.seq', '<=', seq)
      .where('is_unsure', 'is distinct from', 0)
      .orderBy('copies.seq', 'desc');
    const sizes = await forUndo
      .select(['state', sql<number>`length(bytes)`.as('size')])
      .limit(READ_COPIES)
      .execute();
    let [count, bytes] = [0, 0];
    for (const { state, size } of sizes) {
      if (state !== sizes[0]?.state || bytes >= READ_BYTES) break;
      [count, bytes] = [count + 1, bytes + size];
    }
    const rows = await forUndo
      .leftJoin('doubts', 'doubts.seq', 'copies.seq')
      .selectAll('copies')
      .select(['doubts.seq as doubt', 'is_unsure'])
      .limit(count)
      .execute();
    // A retry's tracker can hand a copy of another state to undo between the two reads.
    const end = rows.findIndex(({ state }) => state !== rows[0]?.state);
    return rows.slice(0, end < 0 ? undefined : end).map(({ doubt, is_unsure, ...copy }) => ({
      ...copy,
      inDoubt: doubt !== null,
      isUnsure: is_unsure === 1,
    }));
  }

  async close(): Promise<void> {
    await this.#db.destroy();
    this.#database.close();
  }

  /** For a change that a power cut may undo, so that it need not wait for the disk. */
  #commitUnsynced(change: (db: Kysely<Tables>) => Promise<void>): Promise<void> {
    return this.#db.connection().execute(async (db) => {
      this.#database.pragma('synchronous = NORMAL');
      await db
        .transaction()
        .execute(change)
        .finally(() => this.#database.pragma('synchronous = FULL'));
    });
  }
}
