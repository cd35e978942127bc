import { setTimeout as sleep } from 'node:timers/promises';
import { InspectorError } from '../../contracts/index.ts';
import type { RedisLink } from './link.ts';

/** Takes in the slice that a walk asks for straight after a failure. */
const OUTAGE_SHARED_MS = 10;

/** Holds background work to a share of Redis's time, after a burst that makes small jobs instant. */
export class Pacer {
  readonly #link: RedisLink;
  readonly #share: number;
  readonly #burstMs: number;
  #creditMs: number;
  #creditedAt = performance.now();
  #turn: Promise<unknown> = Promise.resolve();
  #outage?: { error: InspectorError; until: number };

  constructor(link: RedisLink, { share, burstMs }: { share: number; burstMs: number }) {
    this.#link = link;
    this.#share = share;
    this.#burstMs = this.#creditMs = burstMs;
  }

  /** Slices take turns, since Redis would run those that arrive together without a break. */
  run<Result>(slice: () => Promise<Result>): Promise<Result> {
    const askedAt = performance.now();
    const result = this.#turn.then(() => {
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

  /** Those in line fail with the first, or each would wait out a time-out of its own. A cluster fails in parts. */
  #noteOutage(error: unknown): void {
    if (error === this.#outage?.error || this.#link.isCluster) return;
    if (error instanceof InspectorError && error.code === 'redis_unavailable')
      this.#outage = { error, until: performance.now() + OUTAGE_SHARED_MS };
  }

  async #runPaced<Result>(slice: () => Promise<Result>): Promise<Result> {
    while (this.#credit() < 0) await sleep(-this.#creditMs / this.#share);
    const startedAt = performance.now();
    const result = await slice();
    this.#creditMs -= Math.max(0, performance.now() - startedAt - this.#link.roundTripMs);
    return result;
  }

  #credit(): number {
    const now = performance.now();
    this.#creditMs = Math.min(this.#burstMs, this.#creditMs + (now - this.#creditedAt) * this.#share);
    this.#creditedAt = now;
    return this.#creditMs;
  }
}
