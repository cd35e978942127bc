import type { RetryStatus, RetryResult } from '@queue-inspector/shared/adapters';
import { formatCount } from '@queue-inspector/shared/wording';
import { SECOND, sleep, waitUntil } from '../../lib/time.ts';
import type { Follower } from '../retry-results/follower.ts';
import { hasFailed } from '../retry-results/result-counts.ts';
import type { Run } from './context.ts';
import type { Gate } from './sweep.ts';

const LOOK_INTERVAL_MS = 200;
const PATIENCE_MS = 2 * SECOND;
const MOST_IN_FLIGHT = 5000;
/** After the trial, a retry stops when more than this share of the latest jobs have not succeeded. */
const TOLERATED_SHARE = 0.25;
const JUDGED = 100;

const NOT_RETRIED = 'The rest were not retried.';

/** Ends the retry, once its entry says why. */
export class CanaryFailed extends Error {}

/**
 * Lets a few jobs be retried, and more only once all of those are known to have succeeded. From then on no more
 * are in flight than have succeeded so far, so a fault that returns meets few of them.
 */
export class Canary implements Gate {
  readonly #size: number;
  readonly #run: Run;
  readonly #follower: Follower;
  readonly #inFlight = new Map<string, RetryStatus>();
  /** How the runs of the latest jobs ended, and those that have not been judged yet. */
  #latest: RetryStatus[] = [];
  #unjudged: RetryStatus[] = [];
  #succeeded = 0;
  #retried = 0;
  #movedAt = performance.now();

  constructor(size: number, run: Run, follower: Follower) {
    this.#size = size;
    this.#run = run;
    this.#follower = follower;
    follower.onResult = (result) => this.#note(result);
  }

  async pass(_ids: string[], write: () => Promise<string[]>): Promise<string[]> {
    const changed = await write();
    for (const id of changed) this.#inFlight.set(id, 'pending');
    this.#retried += changed.length;
    this.#movedAt = performance.now();
    return changed;
  }

  async admit(): Promise<number> {
    const { entry, task } = this.#run;
    if (this.#retried < this.#size) return this.#size - this.#retried;
    for (;;) {
      const isTrial = this.#retried === this.#size;
      await waitUntil(this.#follower.look(), task.signal);
      await this.#judge(isTrial);
      const window = Math.min(Math.max(this.#succeeded, this.#size), MOST_IN_FLIGHT);
      if (this.#inFlight.size <= (isTrial ? 0 : window / 2)) {
        await entry.setNote(undefined);
        return window - this.#inFlight.size;
      }
      if (performance.now() - this.#movedAt > PATIENCE_MS) await entry.setNote(await this.#whyWaiting());
      await sleep(LOOK_INTERVAL_MS, task.signal);
    }
  }

  #note({ id, status }: RetryResult): void {
    if (!this.#inFlight.has(id)) return;
    this.#movedAt = performance.now();
    if (status === 'pending' || status === 'unreported') return void this.#inFlight.set(id, status);
    this.#inFlight.delete(id);
    this.#unjudged.push(status);
    if (status === 'succeeded') this.#succeeded += 1;
  }

  async #judge(isTrial: boolean): Promise<void> {
    const ended = this.#unjudged.splice(0);
    // One look's outcomes come in no order, so none of them is cut off.
    this.#latest = [...this.#latest, ...ended].slice(-Math.max(JUDGED, ended.length));
    const failed = this.#latest.filter(hasFailed).length;
    const gone = this.#latest.filter((status) => status === 'gone').length;
    if (failed + gone <= (isTrial ? 0 : TOLERATED_SHARE * this.#latest.length)) return;

    const among = isTrial
      ? `the first ${formatCount(this.#size)} jobs`
      : `the last ${formatCount(this.#latest.length)} retried jobs`;
    const failure = isTrial
      ? `not all of ${among} succeeded`
      : `${formatCount(failed)} of ${among} failed again`;
    const why =
      failed >= gone
        ? failure
        : `${formatCount(gone)} of ${among} vanished, and nothing shows that they succeeded`;
    await this.#run.entry.setNote(`Stopped itself: ${why}. ${NOT_RETRIED}`);
    throw new CanaryFailed();
  }

  /** Holds no count, so that it seldom changes: each change is a step in the ledger. */
  async #whyWaiting(): Promise<string> {
    if ([...this.#inFlight.values()].every((status) => status === 'unreported'))
      return 'Waiting for the workers’ next heartbeat, which says whether the retried jobs have succeeded.';
    const { reader, address } = this.#run.queue;
    const sample = await reader.sample(address);
    if (sample?.counts.active)
      return 'Waiting for the workers to finish the retried jobs, and any that are ahead of them.';
    if (sample?.paused) return 'No worker has taken the retried jobs, because the queue is paused. Waiting.';
    return `No worker has taken the retried jobs${sample?.workers === 0 ? ', and none is connected' : ' yet'}. Waiting.`;
  }
}
