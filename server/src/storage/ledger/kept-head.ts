import type { Head } from '@queue-inspector/shared/contracts';
import type { Kysely } from 'kysely';
import type { Schema } from '../sql/schema.ts';

/** Written after the ledger's own commit, so a crash can leave it behind the ledger but never ahead. */
export const headSchema: Schema = {
  name: 'head',
  synchronous: 'NORMAL',
  sqlite: [
    `CREATE TABLE head (one INTEGER PRIMARY KEY CHECK (one = 1), seq INTEGER NOT NULL, hash TEXT NOT NULL) STRICT;`,
  ],
  postgres: [
    `CREATE TABLE head (one integer PRIMARY KEY CHECK (one = 1), seq bigint NOT NULL, hash text NOT NULL);`,
  ],
};

export interface HeadTables {
  head: Head & { one: 1 };
}

export const readStoredHead = (db: Kysely<HeadTables>) =>
  db.selectFrom('head').select(['seq', 'hash']).execute();

/** Keeps the newest head apart from the ledger, since a chain whose end is cut off is still a sound chain. */
export class KeptHead {
  /** What this process last saw. */
  remembered: Head[] = [];
  readonly #db: Kysely<HeadTables>;

  constructor(db: Kysely<HeadTables>) {
    this.#db = db;
  }

  /** A head that the ledger has lost stays, so that new entries cannot cover the loss. */
  async advance(head: Head, isInLedger: (head: Head) => Promise<boolean>): Promise<void> {
    const known = [...this.remembered, ...(await readStoredHead(this.#db))];
    for (const kept of new Map(known.map((each) => [each.hash, each])).values()) {
      if (!(await isInLedger(kept))) return void (this.remembered = [kept]);
    }
    this.remembered = [head];
    await this.#db
      .insertInto('head')
      .values({ one: 1, ...head })
      .onConflict((conflict) => conflict.column('one').doUpdateSet(head).where('head.seq', '<', head.seq))
      .execute();
  }
}
