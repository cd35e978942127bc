import type { Actor, Operation } from '@queue-inspector/shared/contracts';
import { prepared } from '../../storage/sqlite/database.ts';
import type { Chain } from './chain.ts';
import { indexJobs } from './job-index.ts';
import type { Bodies, Outcome, Tally } from './steps.ts';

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
  readonly #chain: Chain;
  readonly #operation: number;
  #tally: Tally;

  constructor(chain: Chain, operation: number, tally: Tally) {
    this.#chain = chain;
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

  payloads(versions: Bodies['payloads']): void {
    this.#append('payloads', versions);
  }

  note(text: string | null): void {
    if (text !== (this.#tally.note ?? null))
      this.#append('note', {}, { ...this.#tally, note: text ?? undefined });
  }

  /** Records the jobs that are about to be touched, and answers the number to give `settled`. */
  aboutToTouch(state: string, ids: string[]): number {
    return this.#chain.commit(() => {
      const step = this.#append('batch', { state, ids });
      indexJobs(this.#chain.db, this.#operation, step, ids);
      return step;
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
    this.#append('outcome', outcome, {
      ...withOutcomes(this.#tally, [outcome]),
      note: outcome.detail ?? undefined,
    });
  }

  stopAskedBy(by: Actor): void {
    this.#append('stop', { by });
  }

  /** Tells other processes that this one still runs the operation. */
  keepAlive(): void {
    prepared(this.#chain.db, 'UPDATE running SET alive_at = ? WHERE operation = ?').run(
      Date.now(),
      this.#operation,
    );
  }

  close(status: Exclude<Operation['status'], 'running'>, ending: Bodies['closed'] = {}): void {
    this.#chain.commit(() => {
      // What it was waiting for no longer matters, but why it stopped itself or what it did does.
      const note =
        status === 'done' || (status === 'stopped' && !ending.stoppedBy) ? this.#tally.note : undefined;
      this.#append('closed', ending, { ...this.#tally, note }, status);
      prepared(this.#chain.db, 'DELETE FROM running WHERE operation = ?').run(this.#operation);
    });
  }

  #append<Kind extends keyof Bodies>(
    kind: Kind,
    body: Bodies[Kind],
    tally = this.#tally,
    status = 'running',
  ): number {
    const step = this.#chain.append({
      operation: this.#operation,
      kind,
      status,
      tally: JSON.stringify(tally),
      body: JSON.stringify(body),
    });
    this.#tally = tally;
    return step;
  }
}
