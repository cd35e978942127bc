import { type Budget, budgets, type CountedWork, type Work } from './budgets.ts';
import { Lane } from './lane.ts';
import { PriorityGate } from './priority-gate.ts';
import { Share } from './share.ts';
import { type RedisLoad, SLICE_MS, Traffic } from './traffic.ts';

const MOST_IN_FLIGHT = 32;

/** Decides when each piece of the console's work goes to one Redis: within its budget, and most urgent first. */
export class Scheduler {
  readonly #gate = new PriorityGate();
  readonly #lanes = new Map<string, Lane>();
  readonly #load: RedisLoad;
  readonly #traffic: Traffic;
  readonly #share: Share;

  constructor(load: RedisLoad, share = 1) {
    this.#load = load;
    this.#traffic = new Traffic(load);
    this.#share = new Share(share, load, this.#traffic);
    for (const [work, { limit }] of Object.entries<Budget>(budgets))
      if (limit) this.#lanes.set(work, new Lane(limit, load));
  }

  /** How many scripts must be on their way at once to keep Redis at work. */
  get scriptsInFlight(): number {
    const { isFar, roundTripMs } = this.#load;
    return isFar ? Math.min(Math.ceil(roundTripMs / SLICE_MS) + 2, MOST_IN_FLIGHT) : 1;
  }

  /** Whether Redis has had hardly anybody else to serve during our latest work. */
  get isQuiet(): boolean {
    return this.#traffic.isQuiet;
  }

  /** Runs one short slice of work. It may run others, but none of its own kind if that has a limit: it would wait for itself. */
  run<Result>(work: Work, slice: () => Promise<Result>): Promise<Result> {
    const { priority, isPaced }: Budget = budgets[work];
    const lane = this.#lanes.get(work);
    const charged = lane ? () => lane.charge(slice) : slice;
    const paced = isPaced ? () => this.pace(charged) : charged;
    return lane ? lane.inTurn(() => this.#gate.run(priority, paced)) : this.#gate.run(priority, paced);
  }

  /** Runs a script once the share that all work has together allows it. */
  pace<Result>(script: () => Promise<Result>): Promise<Result> {
    return this.#share.admit()?.then(script) ?? script();
  }

  /** The connection reports each command that has been answered. */
  noteAnswer(sentAt: number): void {
    this.#share.charge(sentAt);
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
