import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Head } from '@queue-inspector/shared/contracts';
import {
  type Database,
  openDatabase,
  openForReading,
  prepared,
  type Schema,
} from '../../storage/sqlite/database.ts';
import { emptyHead, holds } from './chain.ts';

/** Written after the ledger's own commit, so a crash can leave it behind the ledger but never ahead. */
export const headSchema: Schema = {
  file: 'head.sqlite',
  synchronous: 'NORMAL',
  migrations: [
    `CREATE TABLE head (one INTEGER PRIMARY KEY CHECK (one = 1), seq INTEGER NOT NULL, hash TEXT NOT NULL) STRICT;`,
  ],
};

const storedIn = (db: Database) => prepared<Head>(db, 'SELECT seq, hash FROM head').all();

/** The head that a data folder keeps beside its ledger. A backup of the ledger alone has none. */
export function readKeptHeads(dataDir: string): Head[] {
  if (!existsSync(join(dataDir, headSchema.file))) return [];
  const db = openForReading(dataDir, headSchema);
  try {
    return storedIn(db);
  } finally {
    db.close();
  }
}

/** Keeps the newest head outside the ledger's file, since a chain whose end is cut off is still a sound chain. */
export class KeptHead {
  readonly #db: Database;
  #remembered = emptyHead;

  constructor(dataDir: string) {
    this.#db = openDatabase(dataDir, headSchema);
  }

  /** What this process last saw, and what any process stored. */
  get heads(): Head[] {
    return [this.#remembered, ...storedIn(this.#db)];
  }

  /** A head that the ledger has lost stays, so that new entries cannot cover the loss. */
  advance(ledger: Database, head: Head): void {
    this.#remembered = this.heads.find((kept) => !holds(ledger, kept)) ?? head;
    prepared(
      this.#db,
      'INSERT INTO head VALUES (1, @seq, @hash) ON CONFLICT DO UPDATE SET seq = @seq, hash = @hash WHERE seq < @seq',
    ).run(this.#remembered);
  }

  close(): void {
    this.#db.close();
  }
}
