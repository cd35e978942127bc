import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { type Failure, formatHead, type Head, type Operation } from '@queue-inspector/shared/contracts';
import type { Log } from '../../lib/log.ts';
import { type Database, openDatabase, prepared } from '../../storage/sqlite/database.ts';
import { Audit } from './audit.ts';
import { Chain, type Link } from './chain.ts';
import { Entry } from './entry.ts';
import { watchFiles } from './file.ts';
import { KeptHead } from './kept-head.ts';
import { closeAbandoned } from './recovery.ts';
import { schema } from '../../storage/ledger/schema.ts';
import { Verifier } from './verification.ts';

export interface Intent extends Pick<
  Operation,
  'actor' | 'action' | 'queue' | 'state' | 'reason' | 'settings'
> {
  /** How many jobs are known at the outset to be asked for. */
  requested: number;
  /** The jobs that the command named, by which a refusal can be found. */
  jobIds?: string[];
  idempotencyKey?: string;
  /** Tells a repeat of the command from another that reuses its key. */
  fingerprint?: string;
}

/** The append-only record of every action and refusal. */
export class Ledger {
  readonly audit: Audit;
  readonly #dataDir: string;
  readonly #log: Log;
  readonly #db: Database;
  readonly #chain: Chain;
  readonly #kept: KeptHead;
  readonly #findFault: () => string | undefined;

  constructor(dataDir: string, log: Log) {
    this.#dataDir = dataDir;
    this.#log = log;
    this.#db = openDatabase(dataDir, schema);
    this.audit = new Audit(this.#db);
    this.#kept = new KeptHead(dataDir);
    this.#keep(this.audit.head());
    this.#findFault = watchFiles(dataDir);
    this.#chain = new Chain(this.#db, {
      findFault: this.#findFault,
      onCommitted: (links) => this.#announce(links),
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
      const { jobIds = [], state } = intent;
      if (jobIds.length > 0) {
        const outcomes = jobIds.map(() => ({ outcome: 'skipped', reason: 'denied' }) as const);
        entry.settled(entry.aboutToTouch(state ?? 'unknown', jobIds), outcomes);
      }
      entry.close('denied', { error });
      return this.audit.get(id);
    });
  }

  closeAbandoned(isRunningHere: (id: string) => boolean): void {
    closeAbandoned(this.#chain, isRunningHere);
  }

  /** Checks the file as it is now, against the heads kept outside it and the one given. */
  verify(given?: Head): Verifier {
    return new Verifier(this.#dataDir, { given, kept: this.#kept.heads, fault: this.#findFault() });
  }

  close(): void {
    this.#kept.close();
    this.#db.close();
  }

  #announce(links: Link[]): void {
    for (const { operation, kind, head } of links) {
      if (kind === 'opened' || kind === 'closed')
        this.#log.info(
          { entry: this.audit.numbered(operation), head: formatHead(head) },
          `Ledger entry ${kind}`,
        );
    }
    const last = links.at(-1);
    if (last) this.#keep(last.head);
  }

  /** The step is on disk already, so a failure here must not pass for its own. */
  #keep(head: Head): void {
    try {
      this.#kept.advance(this.#db, head);
    } catch (error) {
      this.#log.warn({ err: error }, 'The ledger’s head could not be kept');
    }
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
