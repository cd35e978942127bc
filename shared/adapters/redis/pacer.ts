import { setTimeout as sleep } from 'node:timers/promises';
import type { RedisLink } from './link.ts';

/** Holds background work to a share of Redis's time, after a burst that makes small jobs instant. */
export class Pacer {
  readonly #link: RedisLink;
  readonly #share: number;
  readonly #burstMs: number;
  #creditMs: number;
  #creditedAt = performance.now();
  #turn: Promise<unknown> = Promise.resolve();

  constructor(link: RedisLink, { share, burstMs }: { share: number; burstMs: number }) {
    this.#link = link;
    this.#share = share;
    this.#burstMs = this.#creditMs = burstMs;
  }

  /** Slices take turns, since Redis would run those that arrive together without a break. */
  run<Result>(slice: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(() => this.#runPaced(slice));
    this.#turn = result.catch(() => {});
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
