import type { RunFigures } from '../ports/index.ts';
import { type Counters, LONGEST_SPAN_MS, runsBetween } from '../runs/counters.ts';
import { RunMeter } from '../runs/meter.ts';

/** How many tasks Asynq's archive holds. Each one more deletes the oldest. */
export const ARCHIVE_KEEPS = 9999;

/** Counts one queue's runs from its counters. */
export class RunCounter {
  readonly #meter = new RunMeter();
  #last: (Counters & { at: number }) | undefined;

  read(counters: Counters, archived: number, now: number): RunFigures {
    const last = this.#last;
    const runs = last && now - last.at < LONGEST_SPAN_MS && runsBetween(last, counters);
    // The counters do not say how many of the failures went to a full archive.
    if (runs)
      this.#meter.add({ ...runs, from: last.at, to: now, discarded: archived < ARCHIVE_KEEPS ? 0 : null });
    // Two samples can overtake each other.
    if (runs || !last || now - last.at > 1000) this.#last = { ...counters, at: now };
    return this.#meter.read(now);
  }
}
