import type { Head } from '@queue-inspector/shared/contracts';
import type { Kysely } from 'kysely';
import { openDatabase } from '../sqlite/database.ts';
import { createQueryBuilder } from '../sqlite/query-builder.ts';
import { hasStep } from './chain.ts';
import { findMissingFile, watchFiles } from './files.ts';
import { KeptHead } from './kept-head.ts';
import { RawLedger } from './raw-ledger.ts';
import { LedgerReader } from './reader.ts';
import { schema, type Tables } from './schema.ts';
import { LedgerWriter, type WrittenStep } from './writer.ts';

export class LedgerStore {
  readonly reader: LedgerReader;
  readonly #dataDir: string;
  readonly #db: Kysely<Tables>;
  readonly #kept: KeptHead;
  #findReplacedFile: (() => string | undefined) | undefined;

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
    this.#db = createQueryBuilder(dataDir, schema, () => {
      const database = openDatabase(dataDir, schema);
      this.#findReplacedFile = watchFiles(dataDir);
      return database;
    });
    this.#kept = new KeptHead(dataDir);
    this.reader = new LedgerReader(this.#db);
  }

  /** Why the ledger's file cannot be used, if there is a reason. Creates nothing. */
  async findFault(): Promise<string | undefined> {
    return this.#findReplacedFile?.() ?? findMissingFile(this.#dataDir);
  }

  /** Commits a change, and returns the steps that are now on disk. */
  async write<Result>(change: (writer: LedgerWriter) => Promise<Result>): Promise<[Result, WrittenStep[]]> {
    const fault = this.#findReplacedFile?.();
    if (fault) throw new Error(fault);
    return this.#db.transaction().execute(async (transaction) => {
      const writer = new LedgerWriter(transaction);
      return [await change(writer), writer.written];
    });
  }

  keepHead(head: Head): Promise<void> {
    return this.#kept.advance(head, (kept) => hasStep(this.#db, kept));
  }

  readKeptHeads(): Promise<Head[]> {
    return this.#kept.read();
  }

  /** The caller closes it. */
  openRaw(): RawLedger {
    return new RawLedger(this.#dataDir);
  }

  async close(): Promise<void> {
    await this.#kept.close();
    await this.#db.destroy();
  }
}
