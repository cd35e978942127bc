import type { Head } from '@queue-inspector/shared/contracts';
import type { Kysely } from 'kysely';
import pLimit from 'p-limit';
import { inLots } from '../../lib/in-lots.ts';
import { DatabaseUnavailable } from '../postgres/errors.ts';
import { hasStep } from './chain.ts';
import { type HeadTables, KeptHead } from './kept-head.ts';
import { RawLedger } from './raw-ledger.ts';
import { LedgerReader } from './reader.ts';
import type { Tables } from './schema.ts';
import { LedgerWriter, type WrittenStep } from './writer.ts';

/** What the ledger needs of the place where it is kept. Only `db` and `heads` create anything. */
export interface LedgerStorage {
  db: Kysely<Tables>;
  heads: Kysely<HeadTables>;
  /** A connection that has nothing cached. */
  connectAfresh(): Kysely<Tables>;
  readStoredHead(): Promise<Head[]>;
  /** Why there is no ledger to read, if there is none. */
  findFault(): Promise<string | undefined>;
  /** Throws if what is written now would be lost. */
  assertWritable?(): void;
}

export class LedgerStore {
  readonly reader: LedgerReader;
  readonly #storage: LedgerStorage;
  readonly #kept: KeptHead;
  /** Writes wait here, and not for the lock, where each would hold a connection. */
  readonly #inTurn = pLimit(1);
  readonly #keepNewest = inLots((heads: Head[]) => {
    const newest = heads.reduce((a, b) => (b.seq > a.seq ? b : a));
    return this.#kept.advance(newest, (kept) => hasStep(this.#storage.db, kept));
  });
  #outage: { error: Error; at: number } | undefined;

  constructor(storage: LedgerStorage) {
    this.#storage = storage;
    this.#kept = new KeptHead(storage.heads);
    this.reader = new LedgerReader(storage.db);
  }

  /** Why the ledger cannot be used, if there is a reason. Creates nothing. */
  findFault(): Promise<string | undefined> {
    return this.#storage.findFault();
  }

  /** Commits a change, and returns the steps that are now on disk. */
  write<Result>(change: (writer: LedgerWriter) => Promise<Result>): Promise<[Result, WrittenStep[]]> {
    const askedAt = performance.now();
    return this.#inTurn(async () => {
      // Those in line fail with the first, or each would wait out a time-out of its own.
      if (this.#outage && askedAt < this.#outage.at) throw this.#outage.error;
      this.#storage.assertWritable?.();
      try {
        return await this.#storage.db.transaction().execute(async (transaction) => {
          const writer = new LedgerWriter(transaction);
          return [await change(writer), await writer.finish()];
        });
      } catch (error) {
        if (error instanceof DatabaseUnavailable) this.#outage = { error, at: performance.now() };
        throw error;
      }
    });
  }

  keepHead(head: Head): Promise<void> {
    return this.#keepNewest(head);
  }

  /** What this process last saw, and what any process stored. A backup of the ledger alone has neither. */
  async readKeptHeads(): Promise<Head[]> {
    return [...this.#kept.remembered, ...(await this.#storage.readStoredHead())];
  }

  /** The caller closes it. */
  openRaw(): RawLedger {
    return new RawLedger(this.#storage.connectAfresh());
  }
}
