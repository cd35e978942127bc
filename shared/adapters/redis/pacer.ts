import { setTimeout as sleep } from 'node:timers/promises';
import { InspectorError } from '../../contracts/index.ts';
import type { RedisLink } from './link.ts';
import { Traffic } from './traffic.ts';

/** Takes in the slice that a walk asks for straight after a failure. */
const OUTAGE_SHARED_MS = 10;
/** A cluster fails in parts, so a slice that hangs on one master must not hold up those behind it. */
const CLUSTER_PATIENCE_MS = 400;
/** A slice also takes long when the console itself stalls, which a small share would make up for with minutes. */
const LONGEST_REST_MS = 10_000;

interface Budget {
  share: number;
  /** Takes the place of `share` while Redis has hardly anybody else to serve. */
  quietShare?: number;
  burstMs: number;
}

/** Holds background work to a share of Redis's time, after a burst that makes small jobs instant. */
export class Pacer {
  readonly #link: RedisLink;
  readonly #budget: Budget;
  readonly #traffic?: Traffic;
  #creditMs: number;
  #creditedAt = performance.now();
  #turn: Promise<unknown> = Promise.resolve();
  #outage?: { error: InspectorError; until: number };

  constructor(link: RedisLink, budget: Budget) {
    this.#link = link;
    this.#budget = budget;
    this.#creditMs = budget.burstMs;
    if (budget.quietShare) this.#traffic = new Traffic(link);
  }

  /** Whether Redis has had hardly anybody else to serve of late. */
  get isQuiet(): boolean {
    return this.#traffic?.isQuiet ?? false;
  }

  get share(): number {
    return (this.isQuiet && this.#budget.quietShare) || this.#budget.share;
  }

  /** Slices take turns, since Redis would run those that arrive together without a break. */
  run<Result>(slice: () => Promise<Result>): Promise<Result> {
    const askedAt = performance.now();
    const turn = this.#link.isCluster
      ? Promise.race([this.#turn, sleep(CLUSTER_PATIENCE_MS, undefined, { ref: false })])
      : this.#turn;
    const result = turn.then(() => {
      if (this.#outage && askedAt < this.#outage.until) throw this.#outage.error;
      return this.#runPaced(slice);
    });
    this.#turn = result.catch((error: unknown) => this.#noteOutage(error));
    return result;
  }

  /** Paces each step of a walk. */
  async *walk<Slice>(slices: AsyncIterable<Slice>): AsyncIterable<Slice> {
    const iterator = slices[Symbol.asyncIterator]();
    for (;;) {
      const step = await this.run(() => iterator.next());
      if (step.done) return;
      yield step.value;
    }
  }

  /** Those in line fail with the first, or each would wait out a time-out of its own. */
  #noteOutage(error: unknown): void {
    if (error === this.#outage?.error || this.#link.isCluster) return;
    if (error instanceof InspectorError && error.code === 'redis_unavailable')
      this.#outage = { error, until: performance.now() + OUTAGE_SHARED_MS };
  }

  async #runPaced<Result>(slice: () => Promise<Result>): Promise<Result> {
    while (this.#credit() < 0) await sleep(-this.#creditMs / this.share);
    const startedAt = performance.now();
    const result = await slice();
    const spentMs = Math.max(0, performance.now() - startedAt - this.#link.roundTripMs);
    this.#creditMs = Math.max(this.#creditMs - spentMs, -LONGEST_REST_MS * this.share);
    await this.#traffic?.noteSlice();
    return result;
  }

  #credit(): number {
    const now = performance.now();
    this.#creditMs = Math.min(this.#budget.burstMs, this.#creditMs + (now - this.#creditedAt) * this.share);
    this.#creditedAt = now;
    return this.#creditMs;
  }
}
