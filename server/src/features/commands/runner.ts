import { type Actor, InspectorError } from '@queue-inspector/shared/contracts';
import { toFailure } from '../../lib/failures.ts';
import type { Entry } from '../../services/ledger/entry.ts';
import type { Log } from '../../lib/log.ts';
import { perform, type Run } from './actions.ts';
import { Halt } from './gates.ts';

interface Running {
  entry: Entry;
  isSweep?: boolean;
  stopper: AbortController;
  stoppedBy?: Actor;
  ended: Promise<void>;
}

/** Carries out operations in the background, where no closed tab can end them. */
export class Runner {
  readonly #running = new Map<string, Running>();
  readonly #log: Log;
  readonly #onEnd: (queueId: string) => void;

  constructor(log: Log, onEnd: (queueId: string) => void) {
    this.#log = log;
    this.#onEnd = onEnd;
  }

  start(run: Omit<Run, 'signal'>): void {
    const { id } = run;
    const stopper = new AbortController();
    const ended = this.#carryOut(id, { ...run, signal: stopper.signal })
      // The entry stays open, and is closed as interrupted once the ledger can be written again.
      .catch((error: unknown) =>
        this.#log.error({ err: error, operation: id }, 'Could not close a ledger entry'),
      )
      .finally(() => {
        this.#running.delete(id);
        this.#onEnd(run.order.queue.label.id);
      });
    this.#running.set(id, { entry: run.entry, isSweep: run.order.subject?.isSweep, stopper, ended });
  }

  get sweeps(): number {
    return [...this.#running.values()].filter(({ isSweep }) => isSweep).length;
  }

  keepAlive(): void {
    for (const { entry } of this.#running.values()) entry.keepAlive();
  }

  has(id: string): boolean {
    return this.#running.has(id);
  }

  async ended(id: string): Promise<void> {
    await this.#running.get(id)?.ended;
  }

  stop(id: string, by: Actor): void {
    const running = this.#running.get(id);
    if (!running || running.stopper.signal.aborted) return;
    running.stoppedBy = by;
    // Stopping comes first: it is safe even if it cannot be recorded.
    running.stopper.abort();
    running.entry.stopAskedBy(by);
  }

  /** Lets each operation finish its batch in flight, and closes it as interrupted. */
  async interruptAll(): Promise<void> {
    const all = [...this.#running.values()];
    for (const { stopper } of all) stopper.abort();
    await Promise.all(all.map(({ ended }) => ended));
  }

  async #carryOut(id: string, run: Run): Promise<void> {
    const { entry, signal } = run;
    try {
      await perform(run);
    } catch (error) {
      const stoppedBy = this.#running.get(id)?.stoppedBy;
      if (error instanceof Halt) return entry.close('stopped');
      if (signal.aborted && error === signal.reason)
        return entry.close(stoppedBy ? 'stopped' : 'interrupted', { stoppedBy });
      // A batch may be left without its outcomes, which recovery will record as unknown.
      if (error instanceof InspectorError && error.code === 'ledger_unavailable') throw error;
      return entry.close('failed', { error: toFailure(error, this.#log) });
    }
    entry.close('done');
  }
}
