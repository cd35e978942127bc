import type { RedisLink } from '../redis/link.ts';
import { Pacer } from '../redis/pacer.ts';

/**
 * Shares one allowance of Redis's time among the counts of a connection. They go one at a time, since the
 * pacer would charge a slice for the time it spent waiting behind another.
 */
export class Turns {
  readonly #pacer: Pacer;
  #last: Promise<unknown> = Promise.resolve();

  constructor(link: RedisLink) {
    // Leaves room within 2% for the rest of each sample.
    this.#pacer = new Pacer(link, { share: 0.016, burstMs: 300 });
  }

  /**
   * Runs slices until `slice` answers that it was the last, or the turn is over. A turn grows with the root
   * of a set's size, so a small set stays fresh and a huge one still gets most of the time.
   */
  take(size: number, slice: () => Promise<boolean>): Promise<void> {
    const turn = this.#last.then(async () => {
      for (let left = Math.sqrt(size / 10_000); left > 0; left--) if (await this.#pacer.run(slice)) return;
    });
    this.#last = turn.catch(() => {});
    return turn;
  }
}
