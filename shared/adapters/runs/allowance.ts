import { setTimeout as sleep } from 'node:timers/promises';

/**
 * A number of entries that all of a connection's queues may read each second. Unlike a share of time, it does
 * not shrink when the console itself is slow.
 */
export class Allowance {
  readonly #perSecond: number;
  readonly #most: number;
  #left: number;
  #at = performance.now();
  #turn: Promise<unknown> = Promise.resolve();

  constructor({ perSecond, most }: { perSecond: number; most: number }) {
    this.#perSecond = perSecond;
    this.#most = this.#left = most;
  }

  /** Answers how many are left, which can be a debt. */
  spend(entries: number): number {
    const at = performance.now();
    const earned = ((at - this.#at) * this.#perSecond) / 1000;
    this.#left = Math.max(Math.min(this.#left + earned, this.#most) - entries, -this.#most);
    this.#at = at;
    return this.#left;
  }

  /** Reads a slice in its turn, once no debt is left. */
  take<Slice extends { walked: number }>(read: () => Promise<Slice>): Promise<Slice> {
    const slice = this.#turn.then(async () => {
      const left = this.spend(0);
      if (left < 0) await sleep((-1000 * left) / this.#perSecond, undefined, { ref: false });
      return read();
    });
    this.#turn = slice.then(
      ({ walked }) => this.spend(walked),
      () => {},
    );
    return slice;
  }
}
