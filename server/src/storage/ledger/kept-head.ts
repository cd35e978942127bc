import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Head } from '@queue-inspector/shared/contracts';
import type { Kysely } from 'kysely';
import { openForReading, type Schema } from '../sqlite/database.ts';
import { createQueryBuilder } from '../sqlite/query-builder.ts';

/** Written after the ledger's own commit, so a crash can leave it behind the ledger but never ahead. */
export const headSchema: Schema = {
  file: 'head.sqlite',
  synchronous: 'NORMAL',
  migrations: [
    `CREATE TABLE head (one INTEGER PRIMARY KEY CHECK (one = 1), seq INTEGER NOT NULL, hash TEXT NOT NULL) STRICT;`,
  ],
};

interface Tables {
  head: Head & { one: 1 };
}

const readStored = (db: Kysely<Tables>) => db.selectFrom('head').select(['seq', 'hash']).execute();

/** Keeps the newest head outside the ledger's file, since a chain whose end is cut off is still a sound chain. */
export class KeptHead {
  readonly #dataDir: string;
  readonly #db: Kysely<Tables>;
  #remembered: Head[] = [];

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
    this.#db = createQueryBuilder(dataDir, headSchema);
  }

  /** What this process last saw, and what any process stored. A backup of the ledger alone has neither. */
  async read(): Promise<Head[]> {
    if (!existsSync(join(this.#dataDir, headSchema.file))) return this.#remembered;
    const db = createQueryBuilder<Tables>(this.#dataDir, headSchema, openForReading);
    return [...this.#remembered, ...(await readStored(db).finally(() => db.destroy()))];
  }

  /** A head that the ledger has lost stays, so that new entries cannot cover the loss. */
  async advance(head: Head, isInLedger: (head: Head) => Promise<boolean>): Promise<void> {
    const known = [...this.#remembered, ...(await readStored(this.#db))];
    for (const kept of new Map(known.map((each) => [each.hash, each])).values()) {
      if (!(await isInLedger(kept))) return void (this.#remembered = [kept]);
    }
    this.#remembered = [head];
    await this.#db
      .insertInto('head')
      .values({ one: 1, ...head })
      .onConflict((conflict) => conflict.column('one').doUpdateSet(head).where('head.seq', '<', head.seq))
      .execute();
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
