import type { Clock } from '../ports/index.ts';

const TRUSTED_MS = 10_000;

export class RedisClock implements Clock {
  readonly #readTime: () => Promise<number | undefined>;
  #last: { time: number; at: number } | undefined;
  #askedAt = -Infinity;
  #asking: Promise<void> | undefined;

  /** `readTime` returns undefined where Redis refuses, and the console's clock then has to do. */
  constructor(readTime: () => Promise<number | undefined>) {
    this.#readTime = readTime;
  }

  get estimate(): number {
    return this.#last ? Math.floor(this.#last.time + performance.now() - this.#last.at) : Date.now();
  }

  async now(): Promise<number> {
    if (performance.now() - this.#askedAt > TRUSTED_MS)
      await (this.#asking ??= this.#ask().finally(() => (this.#asking = undefined)));
    return this.estimate;
  }

  async exactly(): Promise<number> {
    await this.#ask();
    return this.estimate;
  }

  async #ask(): Promise<void> {
    const time = await this.#readTime();
    this.#askedAt = performance.now();
    this.#last = time === undefined ? undefined : { time, at: this.#askedAt };
  }
}
