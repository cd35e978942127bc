import { setTimeout as sleep } from 'node:timers/promises';
import { InspectorError } from '../../contracts/index.ts';
import type { Budget, EntryLimit, TimeLimit } from './budgets.ts';
import type { RedisLoad } from './traffic.ts';

/** Takes in the slice that a walk asks for straight after a failure. */
const OUTAGE_SHARED_MS = 10;
/** A cluster fails in parts, so a slice that hangs on one master must not hold up those behind it. */
const CLUSTER_PATIENCE_MS = 400;
/** A slice also takes long when the console itself stalls, which a small share would make up for with minutes. */
const LONGEST_REST_MS = 10_000;

const NO_LIMIT: TimeLimit = { share: Infinity, burstMs: Infinity };

/** Holds one kind of work to its limit. */
export class Lane {
  readonly #limit: TimeLimit | EntryLimit;
  readonly #load: RedisLoad;
  /** In milliseconds or in entries, as the limit is. */
  #credit = Infinity;
  #creditedAt = performance.now();
  #last: Promise<unknown> = Promise.resolve();
  #outage?: { error: InspectorError; until: number };

  constructor(limit: NonNullable<Budget['limit']>, load: RedisLoad) {
    this.#limit = limit === 'in turn' ? NO_LIMIT : limit;
    this.#load = load;
  }

  /** Slices take turns, since Redis would run those that arrive together without a break. */
  inTurn<Result>(slice: () => Promise<Result>): Promise<Result> {
    // From afar, several have to be on their way at once, and the share spaces them out.
    if (this.#limit === NO_LIMIT && this.#load.isFar) return slice();
    const askedAt = performance.now();
    const turn = this.#load.isCluster
      ? Promise.race([this.#last, sleep(CLUSTER_PATIENCE_MS, undefined, { ref: false })])
      : this.#last;
    const result = turn.then(async () => {
      if (this.#outage && askedAt < this.#outage.until) throw this.#outage.error;
      // Entries are only ever counted in the background, which must not keep the process alive.
      const ref = 'share' in this.#limit;
      while (this.#limit !== NO_LIMIT && this.spend(0) < 0)
        await sleep(-this.#credit / this.#perMs, undefined, { ref });
      return slice();
    });
    this.#last = result.catch((error: unknown) => this.#noteOutage(error));
    return result;
  }

  /** Runs a slice, and charges its time if the limit is one of time. */
  async charge<Result>(slice: () => Promise<Result>): Promise<Result> {
    if (!('share' in this.#limit) || this.#limit === NO_LIMIT) return slice();
    const startedAt = performance.now();
    this.spend(0);
    const result = await slice();
    this.#deduct(Math.max(0, performance.now() - startedAt - this.#load.roundTripMs));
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
    return 'share' in this.#limit ? this.#limit.share : this.#limit.perSecond / 1000;
  }

  /** Those in line fail with the first, or each would wait out a time-out of its own. */
  #noteOutage(error: unknown): void {
    if (error === this.#outage?.error || this.#load.isCluster) return;
    if (error instanceof InspectorError && error.code === 'redis_unavailable')
      this.#outage = { error, until: performance.now() + OUTAGE_SHARED_MS };
  }
}
