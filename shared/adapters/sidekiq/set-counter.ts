import { setTimeout as sleep } from 'node:timers/promises';
import type { RedisConnection } from '../redis/connection.ts';
import type { Store } from './keys.ts';
import {
  type StoredFailure,
  type Front,
  CountPass,
  estimateCounts,
  readFront,
  type QueueShare,
} from './count-pass.ts';

/** A set within both limits is counted afresh for every sample. */
const SMALL = { members: 1000, slices: 8 };
/** Long enough to finish a first count of some tens of thousands, which would otherwise show as partial. */
const FIRST_WAIT_MS = 1000;
/** A count that nobody has asked about for this long rests until somebody does. */
const PATIENCE_MS = 5000;

const ESTIMATE_STANDS_MS = 60_000;

export interface SetCount {
  queues: ReadonlyMap<string, QueueShare>;
  /** What has just been read: the whole of a small set, and one end of a large one. */
  front: ReadonlyMap<string, QueueShare>;
  /** While the first count is under way. A queue with few jobs in the set may be missing. */
  estimates?: ReadonlyMap<string, number>;
  /** The latest ones in `front`. */
  failures: StoredFailure[];
  hasAllFailures: boolean;
  startedAt: number;
  isFresh: boolean;
  isComplete: boolean;
  /** Why the count is not advancing. */
  error?: string;
}

/** Counts a shared set by queue: at once while it is small, and else in paced passes in the background. */
export class SetCounter {
  readonly #redis: RedisConnection;
  readonly #store: Store;
  #finished: CountPass | undefined;
  #underWay: CountPass | undefined;
  #running: Promise<void> | undefined;
  #firstWait: Promise<unknown> | undefined;
  #estimates: ReadonlyMap<string, number> | undefined;
  #estimatedAt = -Infinity;
  #askedAt = 0;
  #error: string | undefined;
  /** The size at which few members proved too heavy to count at once. */
  #heavyAt = Infinity;

  constructor(redis: RedisConnection, store: Store) {
    this.#redis = redis;
    this.#store = store;
  }

  async count(size: number, since: number): Promise<SetCount> {
    const fresh =
      size <= SMALL.members && size < this.#heavyAt ? await this.#countAtOnce(size, since) : undefined;
    if (fresh) return this.#report(fresh, fresh);

    // After a rest the last count may be hours old, so a new one is worth waiting for again.
    if (performance.now() - this.#askedAt > PATIENCE_MS) this.#firstWait = undefined;
    this.#askedAt = performance.now();
    const pass = (this.#underWay ??= new CountPass(this.#redis, this.#store));
    this.#running ??= this.#run(pass, size).finally(() => (this.#running = undefined));
    await (this.#firstWait ??= Promise.race([this.#running, sleep(FIRST_WAIT_MS, null, { ref: false })]));
    if (!this.#finished) this.#keepEstimating(size);
    const count = this.#report(this.#finished ?? pass, await readFront(this.#redis, this.#store, since));
    return count.isComplete ? count : { ...count, estimates: this.#estimates };
  }

  /** A failure is the count's to report. */
  #keepEstimating(size: number): void {
    if (performance.now() - this.#estimatedAt < ESTIMATE_STANDS_MS) return;
    this.#estimatedAt = performance.now();
    estimateCounts(this.#redis, this.#store, size).then(
      (estimates) => (this.#estimates = estimates),
      () => (this.#estimates = undefined),
    );
  }

  #report(
    { queues, startedAt, isComplete }: CountPass,
    { queues: front, failures, isComplete: hasAllFailures }: Front,
  ): SetCount {
    const isFresh = front === queues;
    return {
      queues,
      front,
      failures,
      hasAllFailures,
      startedAt,
      isComplete,
      isFresh,
      error: isFresh ? undefined : this.#error,
    };
  }

  async #countAtOnce(size: number, since: number): Promise<CountPass | undefined> {
    const pass = new CountPass(this.#redis, this.#store, since);
    pass.isComplete = size === 0;
    while (!pass.isComplete && pass.slices < SMALL.slices) await pass.advance();
    if (!pass.isComplete) {
      this.#heavyAt = size;
      return undefined;
    }
    // An older count must not outlive this one, and this one says little of the set once it is large.
    this.#finished = this.#underWay = this.#firstWait = this.#estimates = undefined;
    return pass;
  }

  async #run(pass: CountPass, size: number): Promise<void> {
    // Sets take turns. A turn grows with the root of the size, so a small set stays fresh and a huge one gets most.
    const turn = { length: Math.max(Math.ceil(Math.sqrt(size / 10_000)), 1) };
    const askForSlice = () => this.#redis.scheduler.run('set-count', () => this.#advance(pass));
    try {
      while (this.#underWay === pass && performance.now() - this.#askedAt < PATIENCE_MS)
        await Promise.all(Array.from(turn, askForSlice));
    } catch (error) {
      this.#error = error instanceof Error ? error.message : String(error);
    }
  }

  async #advance(pass: CountPass): Promise<void> {
    if (this.#underWay !== pass) return;
    await pass.advance();
    this.#error = undefined;
    if (!pass.isComplete || this.#underWay !== pass) return;
    [this.#finished, this.#underWay] = [pass, undefined];
    if (pass.slices <= SMALL.slices) this.#heavyAt = Infinity;
  }
}
