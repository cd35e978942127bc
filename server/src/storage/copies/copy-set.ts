import type { QueueAddress } from '@queue-inspector/shared/adapters';
import { sql, type SqlBool } from 'kysely';
import { isIn } from '../sql/dialects.ts';
import { HeldCopies } from './held-copies.ts';
import type { NewCopy, Rows } from './rows.ts';

const READ_BYTES = 1024 * 1024;
const READ_COPIES = 200;

/** With a range, since PostgreSQL has no statistics of a new operation, and would read all its rows. */
const isAmong = (seqs: number[]) =>
  sql<SqlBool>`seq between ${Math.min(...seqs)} and ${Math.max(...seqs)} and ${isIn('seq', seqs)}`;

export interface StoredCopy extends NewCopy {
  seq: number;
  state: string;
  /** A write that deletes the job or puts it back was begun, and how it ended is not known. */
  inDoubt: boolean;
  /** Its job vanished after a retry, and may have succeeded. */
  isUnsure: boolean;
}

/** What a set of copies needs of the place where it is kept. */
export interface SetStorage {
  rows: Rows;
  /** Adds copies, counts them and marks them, all or not at all. Each database has its own quickest way. */
  addInDoubt(state: string, copies: NewCopy[]): Promise<number[]>;
  /** For a change that a power cut may undo, so that it need not wait for the disk. */
  commitUnsynced(change: (rows: Rows) => Promise<void>): Promise<void>;
  /** Without the room that dropped copies have left free. */
  readUsedBytes(): Promise<number>;
  close(): Promise<void>;
}

/** The copies of the jobs that one operation deleted or has cost, in the order it took them. */
export class CopySet {
  readonly held: HeldCopies;
  readonly storage: SetStorage;
  readonly #rows: Rows;

  constructor(storage: SetStorage) {
    this.held = new HeldCopies(storage.rows);
    this.storage = storage;
    this.#rows = storage.rows;
  }

  async readSummary(): Promise<{ address: QueueAddress; count: number; unsure: number } | undefined> {
    const rows = this.#rows;
    const unsure = rows.db
      .selectFrom('held')
      .select(({ fn }) => fn.countAll().as('count'))
      .where(rows.own('held'))
      .where('is_unsure', '=', 1);
    const about = rows.db.selectFrom('about').where(rows.own('about'));
    const row = await about.select(['address', 'count', unsure.as('unsure')]).executeTakeFirst();
    return row && { address: JSON.parse(row.address), count: row.count, unsure: Number(row.unsure) };
  }

  /** They are on disk, and in doubt, when this resolves. Returns their numbers. */
  add(state: string, copies: NewCopy[]): Promise<number[]> {
    return this.storage.addInDoubt(state, copies);
  }

  /** Comes before the write, so that a crash leaves the doubt behind. */
  markInDoubt(seqs: number[]): Promise<void> {
    return this.#rows.markInDoubt(seqs);
  }

  /**
   * Ends the doubt about copies whose jobs are known to be deleted, and drops those whose jobs are in Redis.
   * If it fails they stay in doubt, and a disk that stays full stops the next write, which adds a doubt first.
   */
  async settle({ deleted = [], present = [] }: { deleted?: number[]; present?: number[] }): Promise<void> {
    if (deleted.length + present.length === 0) return;
    await this.storage.commitUnsynced(async (rows) => {
      await rows
        .deleteFrom('doubts')
        .where(isAmong([...deleted, ...present]))
        .execute();
      if (present.length === 0) return;
      await rows.deleteFrom('held').where(isAmong(present)).execute();
      const dropped = await rows.deleteFrom('copies').where(isAmong(present)).executeTakeFirst();
      await rows.addToCount(-dropped.numDeletedRows);
    });
  }

  /** The copy numbered `seq`, or else the nearest before it, and a few more of its state, backwards. */
  async readBackFrom(seq: number): Promise<StoredCopy[]> {
    const rows = this.#rows;
    const forUndo = rows.db
      .selectFrom('copies')
      .leftJoin('held', (join) => join.onRef('held.seq', '=', 'copies.seq').on(rows.own('held')))
      .where(rows.own('copies'))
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
    const found = await forUndo
      .leftJoin('doubts', (join) => join.onRef('doubts.seq', '=', 'copies.seq').on(rows.own('doubts')))
      .select(['copies.seq', 'state', 'copies.id', 'bytes', 'doubts.seq as doubt', 'is_unsure'])
      .limit(count)
      .execute();
    // A retry's tracker can hand a copy of another state to undo between the two reads.
    const end = found.findIndex(({ state }) => state !== found[0]?.state);
    return found.slice(0, end < 0 ? undefined : end).map(({ doubt, is_unsure, ...copy }) => ({
      ...copy,
      inDoubt: doubt !== null,
      isUnsure: is_unsure === 1,
    }));
  }

  close(): Promise<void> {
    return this.storage.close();
  }
}
