/** Every backend's keys hold a colon. Each picks its own from them. */
const ANY_BACKEND = '*:*';

type Step = IteratorResult<string[]>;

/** One pass over the keys for several backends. It reads a slice when all that take part have asked for it. */
export class SharedScan {
  readonly #scanKeys: (pattern: string) => AsyncIterable<string[]>;
  readonly #patterns = new Set<string>();
  #slices: AsyncIterator<string[]> | undefined;
  #members = 0;
  #waiting: ((step: Promise<Step>) => void)[] = [];

  constructor(scanKeys: (pattern: string) => AsyncIterable<string[]>) {
    this.#scanKeys = scanKeys;
  }

  /** All members join at once. Each calls `leave` once, whether or not it has scanned. */
  join() {
    this.#members += 1;
    return {
      scanKeys: (pattern: string): AsyncIterable<string[]> => {
        this.#patterns.add(pattern);
        const next = async () => {
          // The others may have yet to join.
          await Promise.resolve();
          return new Promise<Step>((resolve) => this.#advance(this.#waiting.push(resolve)));
        };
        return { [Symbol.asyncIterator]: () => ({ next }) };
      },
      leave: () => {
        this.#members -= 1;
        this.#advance(this.#waiting.length);
      },
    };
  }

  #advance(waiting: number): void {
    if (waiting === 0 || waiting < this.#members) return;
    const [only = ANY_BACKEND] = this.#patterns.size === 1 ? this.#patterns : [];
    const step = (this.#slices ??= this.#scanKeys(only)[Symbol.asyncIterator]()).next();
    for (const resolve of this.#waiting.splice(0)) resolve(step);
  }
}
