import { type Actor, InspectorError, type Operation } from '@queue-inspector/shared/contracts';
import type { Database } from '../store/database.ts';
import type { Bodies, Outcome, Tally } from './steps.ts';

/** Commits a change to the ledger, or says that the ledger cannot be written. */
export function commit<Result>(db: Database, change: () => Result): Result {
  try {
    return db.transaction(change).immediate();
  } catch (cause) {
    if (cause instanceof InspectorError) throw cause;
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new InspectorError(
      'ledger_unavailable',
      `The audit ledger cannot be written (${why}), so no action is taken.`,
    );
  }
}

function withOutcomes({ counts, skips, note }: Tally, outcomes: Outcome[]): Tally {
  const tally = { counts: { ...counts }, skips: { ...skips }, note };
  for (const { outcome, reason } of outcomes) {
    tally.counts[outcome] += 1;
    if (reason) tally.skips[reason] = (tally.skips[reason] ?? 0) + 1;
  }
  return tally;
}

/** Appends the steps of one operation. Each is on disk when its call returns. */
export class Entry {
  readonly #db: Database;
  readonly #operation: number;
  #tally: Tally;

  constructor(db: Database, operation: number, tally: Tally) {
    this.#db = db;
    this.#operation = operation;
    this.#tally = tally;
  }

  opened(): void {
    this.#append('opened', {});
  }

  counted({ id, size }: { id: number; size: number }): void {
    const { counts, skips } = this.#tally;
    this.#append(
      'counted',
      { set: id },
      { skips, counts: { ...counts, requested: counts.requested + size } },
    );
  }

  note(text: string | null): void {
    if (text !== (this.#tally.note ?? null))
      this.#append('note', {}, { ...this.#tally, note: text ?? undefined });
  }

  /** Records the jobs that are about to be touched, and answers the number to give `settled`. */
  aboutToTouch(state: string, ids: string[]): number {
    return commit(this.#db, () => {
      this.#db
        .prepare('INSERT OR IGNORE INTO operations_by_job SELECT value, ? FROM json_each(?)')
        .run(this.#operation, JSON.stringify(ids));
      return this.#append('batch', { state, ids });
    });
  }

  settled(batch: number, outcomes: Outcome[]): void {
    const notable = [...outcomes.entries()].filter(
      ([, { outcome, detail }]) => outcome !== 'applied' || detail,
    );
    this.#append(
      'outcomes',
      { batch, except: Object.fromEntries(notable) },
      withOutcomes(this.#tally, outcomes),
    );
  }

  settledQueue(outcome: Outcome): void {
    this.#append('outcome', outcome, withOutcomes(this.#tally, [outcome]));
  }

  stopAskedBy(by: Actor): void {
    this.#append('stop', { by });
  }

  /** Tells other processes that this one still runs the operation. */
  keepAlive(): void {
    this.#db.prepare('UPDATE running SET alive_at = ? WHERE operation = ?').run(Date.now(), this.#operation);
  }

  close(status: Exclude<Operation['status'], 'running'>, ending: Bodies['closed'] = {}): void {
    commit(this.#db, () => {
      // What it was waiting for no longer matters, but why it stopped itself does.
      const note = status === 'stopped' && !ending.stoppedBy ? this.#tally.note : undefined;
      this.#append('closed', ending, { ...this.#tally, note }, status);
      this.#db.prepare('DELETE FROM running WHERE operation = ?').run(this.#operation);
    });
  }

  #append<Kind extends keyof Bodies>(
    kind: Kind,
    body: Bodies[Kind],
    tally = this.#tally,
    status = 'running',
  ): number {
    const { lastInsertRowid } = commit(this.#db, () =>
      this.#db
        .prepare('INSERT INTO steps (operation, at, kind, status, tally, body) VALUES (?, ?, ?, ?, ?, ?)')
        .run(this.#operation, Date.now(), kind, status, JSON.stringify(tally), JSON.stringify(body)),
    );
    this.#tally = tally;
    return Number(lastInsertRowid);
  }
}
