import { type Budget, budgets, type CountedWork, type Work } from './budgets.ts';
import { Lane } from './lane.ts';
import { PriorityGate } from './priority-gate.ts';
import { type RedisLoad, Traffic } from './traffic.ts';

/** Decides when each piece of the console's work goes to one Redis: within its budget, and most urgent first. */
export class Scheduler {
  readonly #gate = new PriorityGate();
  readonly #lanes = new Map<string, Lane>();
  readonly #traffic: Traffic;

  constructor(load: RedisLoad) {
    this.#traffic = new Traffic(load);
    for (const [work, { limit }] of Object.entries<Budget>(budgets))
      if (limit) this.#lanes.set(work, new Lane(limit, load, this.#traffic));
  }

  /** Whether Redis has had hardly anybody else to serve during the latest scans. */
  get isQuiet(): boolean {
    return this.#traffic.isQuiet;
  }

  /**
   * Runs one short slice of work. Every slice passes through here, so a limit on their sum belongs here too.
   * A slice may run others, but none of its own kind if that kind has a limit: it would wait for itself.
   */
  run<Result>(work: Work, slice: () => Promise<Result>): Promise<Result> {
    const { priority } = budgets[work];
    const lane = this.#lanes.get(work);
    if (!lane) return this.#gate.run(priority, slice);
    return lane.inTurn(() => this.#gate.run(priority, () => lane.charge(slice)));
  }

  /** Runs each step of a walk as a slice. */
  async *walk<Slice>(work: Work, slices: AsyncIterable<Slice>): AsyncIterable<Slice> {
    const iterator = slices[Symbol.asyncIterator]();
    for (;;) {
      const step = await this.run(work, () => iterator.next());
      if (step.done) return;
      yield step.value;
    }
  }

  /** Reports entries that were read. Returns how many more may be, which can be a debt. */
  spend(work: CountedWork, entries: number): number {
    return this.#lanes.get(work)?.spend(entries) ?? Infinity;
  }
}
