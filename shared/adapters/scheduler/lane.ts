import { setTimeout as sleep } from 'node:timers/promises';
import { InspectorError } from '../../contracts/index.ts';
import type { EntryLimit, TimeLimit } from './budgets.ts';
import type { RedisLoad, Traffic } from './traffic.ts';

/** Takes in the slice that a walk asks for straight after a failure. */
const OUTAGE_SHARED_MS = 10;
/** A cluster fails in parts, so a slice that hangs on one master must not hold up those behind it. */
const CLUSTER_PATIENCE_MS = 400;
/** A slice also takes long when the console itself stalls, which a small share would make up for with minutes. */
const LONGEST_REST_MS = 10_000;

/** Holds one kind of work to its limit. */
export class Lane {
  readonly #limit: TimeLimit | EntryLimit;
  readonly #load: RedisLoad;
  readonly #traffic: Traffic;
  /** In milliseconds or in entries, as the limit is. */
  #credit = Infinity;
  #creditedAt = performance.now();
  #last: Promise<unknown> = Promise.resolve();
  #outage?: { error: InspectorError; until: number };

  constructor(limit: TimeLimit | EntryLimit, load: RedisLoad, traffic: Traffic) {
    this.#limit = limit;
    this.#load = load;
    this.#traffic = traffic;
  }

  /** Slices take turns, since Redis would run those that arrive together without a break. */
  inTurn<Result>(slice: () => Promise<Result>): Promise<Result> {
    const askedAt = performance.now();
    const turn = this.#load.isCluster
      ? Promise.race([this.#last, sleep(CLUSTER_PATIENCE_MS, undefined, { ref: false })])
      : this.#last;
    const result = turn.then(async () => {
      if (this.#outage && askedAt < this.#outage.until) throw this.#outage.error;
      // Entries are only ever counted in the background, which must not keep the process alive.
      const ref = 'share' in this.#limit;
      while (this.spend(0) < 0) await sleep(-this.#credit / this.#perMs, undefined, { ref });
      return slice();
    });
    this.#last = result.catch((error: unknown) => this.#noteOutage(error));
    return result;
  }

  /** Runs a slice, and charges its time if the limit is one of time. */
  async charge<Result>(slice: () => Promise<Result>): Promise<Result> {
    if (!('share' in this.#limit)) return slice();
    const startedAt = performance.now();
    this.spend(0);
    const result = await slice();
    this.#deduct(Math.max(0, performance.now() - startedAt - this.#load.roundTripMs));
    if (this.#limit.quietShare) await this.#traffic.noteSlice();
    return result;
  }

  /** Returns what is left, which can be a debt. */
  spend(amount: number): number {
    const now = performance.now();
    const burst = 'share' in this.#limit ? this.#limit.burstMs : this.#limit.burst;
    this.#credit = Math.min(burst, this.#credit + (now - this.#creditedAt) * this.#perMs);
    this.#creditedAt = now;
    return this.#deduct(amount);
  }

  #deduct(amount: number): number {
    const deepest = 'share' in this.#limit ? LONGEST_REST_MS * this.#perMs : this.#limit.burst;
    return (this.#credit = Math.max(this.#credit - amount, -deepest));
  }

  get #perMs(): number {
    if (!('share' in this.#limit)) return this.#limit.perSecond / 1000;
    return (this.#traffic.isQuiet && this.#limit.quietShare) || this.#limit.share;
  }

  /** Those in line fail with the first, or each would wait out a time-out of its own. */
  #noteOutage(error: unknown): void {
    if (error === this.#outage?.error || this.#load.isCluster) return;
    if (error instanceof InspectorError && error.code === 'redis_unavailable')
      this.#outage = { error, until: performance.now() + OUTAGE_SHARED_MS };
  }
}
