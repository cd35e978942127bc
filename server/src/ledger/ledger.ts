import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { type Failure, formatHead, type Operation } from '@queue-inspector/shared/contracts';
import type { Log } from '../log.ts';
import { type Database, openDatabase, prepared } from '../store/database.ts';
import { Audit } from './audit.ts';
import { Chain } from './chain.ts';
import { Entry } from './entry.ts';
import { closeAbandoned } from './recovery.ts';
import { schema } from './schema.ts';

export interface Intent extends Pick<
  Operation,
  'actor' | 'action' | 'queue' | 'state' | 'reason' | 'settings'
> {
  /** How many jobs are known at the outset to be asked for. */
  requested: number;
  idempotencyKey?: string;
  /** Tells a repeat of the command from another that reuses its key. */
  fingerprint?: string;
}

/** The append-only record of every action and refusal. */
export class Ledger {
  readonly audit: Audit;
  readonly #db: Database;
  readonly #chain: Chain;

  constructor(dataDir: string, log: Log) {
    this.#db = openDatabase(dataDir, schema);
    this.audit = new Audit(this.#db);
    this.#chain = new Chain(this.#db, ({ kind, operation, head }) => {
      if (kind !== 'opened' && kind !== 'closed') return;
      log.info({ entry: this.audit.numbered(operation), head: formatHead(head) }, `Ledger entry ${kind}`);
    });
  }

  /** Commits an intent. If its idempotency key was used before, answers that operation's id and no entry. */
  open(intent: Intent): { id: string; entry?: Entry } {
    return this.#chain.commit(() => {
      const earlier = this.audit.withKey(intent.actor.id, intent.idempotencyKey);
      if (earlier) return { id: earlier.operation.id };
      const { id, seq, entry } = this.#insert(intent);
      prepared(this.#db, 'INSERT INTO running VALUES (?, ?, ?, ?)').run(
        seq,
        hostname(),
        process.pid,
        Date.now(),
      );
      entry.opened();
      return { id, entry };
    });
  }

  deny(intent: Omit<Intent, 'idempotencyKey'>, error: Failure): Operation {
    return this.#chain.commit(() => {
      const { id, entry } = this.#insert(intent);
      entry.close('denied', { error });
      return this.audit.get(id);
    });
  }

  closeAbandoned(isRunningHere: (id: string) => boolean): void {
    closeAbandoned(this.#chain, isRunningHere);
  }

  close(): void {
    this.#db.close();
  }

  #insert({ actor, action, queue, state, reason, settings, requested, ...keyed }: Intent) {
    const id = randomUUID();
    const row = {
      id,
      at: Date.now(),
      actor_id: actor.id,
      actor_ip: actor.ip,
      actor_via: actor.via,
      actor_client: actor.client,
      action,
      queue_id: queue?.id,
      queue_name: queue?.name,
      queue: queue && JSON.stringify(queue),
      state,
      reason,
      settings: JSON.stringify(settings),
      follows: settings.operation,
      idempotency_key: keyed.idempotencyKey,
      fingerprint: keyed.fingerprint,
    };
    const columns = Object.keys(row);
    const { lastInsertRowid } = prepared(
      this.#db,
      `INSERT INTO operations (${columns.join()}) VALUES (@${columns.join(', @')})`,
    ).run(row);
    const seq = Number(lastInsertRowid);
    const counts = { requested, applied: 0, skipped: 0, unknown: 0 };
    return { id, seq, entry: new Entry(this.#chain, seq, { counts, skips: {} }) };
  }
}
