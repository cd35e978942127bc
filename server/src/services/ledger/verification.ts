import type { Damage, Head, Verification } from '@queue-inspector/shared/contracts';
import type { LongQuery } from '../tasks/shared-queries.ts';
import { type Database, openForReading } from '../../storage/sqlite/database.ts';
import { emptyHead } from './chain.ts';
import { schema } from '../../storage/ledger/schema.ts';
import { Walk } from './walk.ts';

const isDamagedFile = (error: unknown): error is Error =>
  error instanceof Error &&
  'code' in error &&
  /^SQLITE_(CORRUPT|NOTADB|ERROR|IOERR_SHORT_READ)/.test(String(error.code));

interface Known {
  /** A head that the caller brings, from the log or an export. */
  given?: Head;
  /** Heads that were kept outside the ledger, read before it is. */
  kept: Head[];
  /** Why the file cannot be opened, if there is a reason. */
  fault?: string;
}

/** Checks the file through a connection of its own, since an older one would answer from its cache. */
export class Verifier implements LongQuery<Verification> {
  readonly steps: AsyncIterable<number>;
  readonly #checkedAt = Date.now();
  #status: Verification['status'] = 'checking';
  #walk: Walk | undefined;
  #damage: Damage | null = null;

  constructor(dataDir: string, known: Known) {
    this.steps = this.#run(dataDir, known);
  }

  answer(): Verification {
    const { entries, head } = this.#walk?.reached ?? { entries: 0, head: emptyHead };
    return { status: this.#status, entries, head, damage: this.#damage, checkedAt: this.#checkedAt };
  }

  async *#run(dataDir: string, known: Known): AsyncGenerator<number> {
    this.#damage = known.fault
      ? { kind: 'unreadable', step: null, entry: null, message: `The file ${known.fault}.` }
      : ((yield* this.#read(dataDir, known)) ?? null);
    this.#status = this.#damage ? 'damaged' : 'intact';
  }

  async *#read(dataDir: string, known: Known): AsyncGenerator<number, Damage | undefined> {
    let db: Database | undefined;
    try {
      db = openForReading(dataDir, schema);
      this.#walk = new Walk(db, known.kept, known.given);
      return yield* this.#walk.findDamage();
    } catch (error) {
      if (!isDamagedFile(error)) throw error;
      const { seq } = this.answer().head;
      const message = `The file cannot be read after step ${seq}: ${error.message}.`;
      return { kind: 'unreadable', step: seq + 1, entry: null, message };
    } finally {
      db?.close();
    }
  }
}

/** SQLite's own check, which finds an index that disagrees with its table. It blocks, so it is not for a server. */
export function checkIntegrity(dataDir: string): string | undefined {
  const db = openForReading(dataDir, schema);
  try {
    const finding = String(db.pragma('integrity_check(1)', { simple: true }));
    return finding === 'ok' ? undefined : `SQLite finds a fault in the file: ${finding}.`;
  } finally {
    db.close();
  }
}
