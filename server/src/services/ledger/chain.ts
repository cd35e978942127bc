import { createHash } from 'node:crypto';
import { type Head, InspectorError } from '@queue-inspector/shared/contracts';
import { type Database, prepared } from '../../storage/sqlite/database.ts';
import type { Bodies } from './steps.ts';

export const emptyHead: Head = { seq: 0, hash: '0'.repeat(64) };

// What a hash covers, in order. Changing either list would make every existing ledger read as damaged.
export const STEP_COLUMNS = 'seq, operation, prior_operation, at, kind, status, tally, body';
export const OPERATION_COLUMNS = `seq, id, at, actor_id, actor_ip, actor_via, actor_client, action, queue_id,
  queue_name, queue, state, reason, settings, follows, idempotency_key, fingerprint`;

export function hashOf(previousHash: string, step: unknown[], operation: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify([previousHash, step, operation]))
    .digest('hex');
}

export function lastStep(db: Database): Head & { operation: number } {
  const last = prepared<Head & { operation: number }>(
    db,
    'SELECT seq, hash, operation FROM steps ORDER BY seq DESC LIMIT 1',
  ).get();
  return last ?? { ...emptyHead, operation: 0 };
}

export const holds = (db: Database, { seq, hash }: Head) =>
  seq === 0 || prepared(db, 'SELECT 1 FROM steps WHERE seq = ? AND hash = ?').get(seq, hash) !== undefined;

interface Step {
  operation: number;
  kind: keyof Bodies;
  status: string;
  tally: string;
  body: string;
}

export interface Link extends Pick<Step, 'operation' | 'kind'> {
  head: Head;
}

interface Hooks {
  /** Why nothing may be written, if there is a reason. */
  findFault: () => string | undefined;
  onCommitted: (links: Link[]) => void;
}

/** Writes steps, each hashed together with the one before it. */
export class Chain {
  readonly db: Database;
  readonly #hooks: Hooks;
  readonly #uncommitted: Link[] = [];

  constructor(db: Database, hooks: Hooks) {
    this.db = db;
    this.#hooks = hooks;
  }

  /** Commits a change to the ledger, or says that the ledger cannot be written. Calls may nest. */
  commit<Result>(change: () => Result): Result {
    const linksBefore = this.#uncommitted.length;
    let result: Result;
    try {
      const fault = !this.db.inTransaction && this.#hooks.findFault();
      if (fault) throw new Error(fault);
      result = this.db.transaction(change).immediate();
    } catch (cause) {
      this.#uncommitted.length = linksBefore;
      if (cause instanceof InspectorError) throw cause;
      const why = cause instanceof Error ? cause.message : String(cause);
      throw new InspectorError(
        'ledger_unavailable',
        `The audit ledger cannot be written (${why}), so no action is taken.`,
      );
    }
    // A head that was announced and then rolled back would later read as tampering.
    if (!this.db.inTransaction) this.#hooks.onCommitted(this.#uncommitted.splice(0));
    return result;
  }

  /** Answers the step's number. The head is read under the write lock, so two processes cannot fork the chain. */
  append({ operation, kind, status, tally, body }: Step): number {
    return this.commit(() => {
      const previous = lastStep(this.db);
      const seq = previous.seq + 1;
      const step = [seq, operation, previous.operation, Date.now(), kind, status, tally, body];
      // Read back, since text that is not valid Unicode is not stored as it was given.
      const stored = prepared(this.db, `SELECT ${OPERATION_COLUMNS} FROM operations WHERE seq = ?`)
        .raw()
        .get(operation);
      const hash = hashOf(previous.hash, step, stored);
      prepared(this.db, `INSERT INTO steps (${STEP_COLUMNS}, hash) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`).run(
        ...step,
        hash,
      );
      this.#uncommitted.push({ operation, kind, head: { seq, hash } });
      return seq;
    });
  }
}
