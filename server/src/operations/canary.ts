import type { Fate } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import { formatCount } from '@queue-inspector/shared/wording';
import type { Entry } from '../ledger/entry.ts';
import type { KnownQueue } from '../live/source.ts';
import { SECOND, sleep } from '../time.ts';
import { type Gate, Halt } from './gates.ts';

const LOOK_INTERVAL_MS = 200;
const PATIENCE_MS = 2 * SECOND;
const MOST_IN_FLIGHT = 5000;
/** After the trial, a retry stops when more than this share of the latest jobs have failed again. */
const TOLERATED_SHARE = 0.25;
const JUDGED = 100;

/**
 * Lets a few jobs be retried, and more only once all of those have succeeded. From then on no more are in
 * flight than have succeeded so far, so a fault that returns meets few of them.
 */
export class Canary implements Gate {
  readonly #size: number;
  readonly #queue: KnownQueue;
  readonly #entry: Entry;
  readonly #signal: AbortSignal;
  readonly #startedAt = Date.now();
  /** Each job whose fate is not yet sure, with the time it was first found to be gone. */
  readonly #inFlight = new Map<string, number | undefined>();
  /** Whether each of the latest jobs failed. */
  #latest: boolean[] = [];
  #succeeded = 0;
  #retried = 0;
  #movedAt = performance.now();

  constructor(size: number, queue: KnownQueue, entry: Entry, signal: AbortSignal) {
    this.#size = size;
    this.#queue = queue;
    this.#entry = entry;
    this.#signal = signal;
  }

  passed(_jobs: number, changed: string[]): void {
    for (const id of changed) this.#inFlight.set(id, undefined);
    this.#retried += changed.length;
    this.#movedAt = performance.now();
  }

  async admit(): Promise<number> {
    if (this.#retried < this.#size) return this.#size - this.#retried;
    for (;;) {
      const isTrial = this.#retried === this.#size;
      this.#judge(await this.#look(), isTrial);
      const window = Math.min(Math.max(this.#succeeded, this.#size), MOST_IN_FLIGHT);
      if (this.#inFlight.size <= (isTrial ? 0 : window / 2)) {
        this.#entry.note(null);
        return window - this.#inFlight.size;
      }
      if (performance.now() - this.#movedAt > PATIENCE_MS) this.#entry.note(await this.#whyWaiting());
      await sleep(LOOK_INTERVAL_MS, this.#signal);
    }
  }

  /** Answers whether each job that has ended since the last look failed. */
  async #look(): Promise<boolean[]> {
    const { reader, address, pacer } = this.#queue;
    const ended: boolean[] = [];
    for await (const fates of pacer.walk(
      reader.fates(address, [...this.#inFlight.keys()], this.#startedAt),
    )) {
      this.#signal.throwIfAborted();
      for (const [id, fate] of fates) {
        const isNews = fate !== 'pending' && (fate !== 'gone' || this.#inFlight.get(id) === undefined);
        if (isNews) ended.push(fate === 'failedAgain');
        this.#settle(id, fate);
      }
    }
    if (ended.length > 0) this.#movedAt = performance.now();
    return ended;
  }

  /** A job that is in no state has succeeded, once it has had time to show up as running. */
  #settle(id: string, fate: Fate): void {
    const goneAt = fate === 'gone' ? (this.#inFlight.get(id) ?? performance.now()) : undefined;
    const { unseenForMs } = backends[this.#queue.label.backend];
    const isSure = goneAt === undefined ? fate !== 'pending' : performance.now() - goneAt >= unseenForMs;
    if (!isSure) return void this.#inFlight.set(id, goneAt);
    this.#inFlight.delete(id);
    if (fate !== 'failedAgain') this.#succeeded += 1;
  }

  #judge(ended: boolean[], isTrial: boolean): void {
    // One look's outcomes come in no order, so none of them is cut off.
    this.#latest = [...this.#latest, ...ended].slice(-Math.max(JUDGED, ended.length));
    const failed = this.#latest.filter(Boolean).length;
    if (failed <= (isTrial ? 0 : TOLERATED_SHARE * this.#latest.length)) return;
    this.#entry.note(
      isTrial
        ? `Stopped itself: not all of the first ${formatCount(this.#size)} jobs succeeded. The rest were not retried.`
        : `Stopped itself: ${formatCount(failed)} of the last ${formatCount(this.#latest.length)} retried jobs failed again. The rest were not retried.`,
    );
    throw new Halt();
  }

  /** Holds no count, so that it seldom changes: each change is a step in the ledger. */
  async #whyWaiting(): Promise<string> {
    if ([...this.#inFlight.values()].every((goneAt) => goneAt !== undefined))
      return 'Waiting for the workers’ next heartbeat, to be sure that the retried jobs are not still running.';
    const sample = await this.#queue.reader.sample(this.#queue.address);
    if (sample?.counts.active)
      return 'Waiting for the workers to finish the retried jobs, and any that are ahead of them.';
    if (sample?.paused) return 'No worker has taken the retried jobs, because the queue is paused. Waiting.';
    return `No worker has taken the retried jobs${sample?.workers === 0 ? ', and none is connected' : ' yet'}. Waiting.`;
  }
}
