import type { Sample } from '../adapter.ts';

const WINDOW_MS = 10_000;

/** A queue's lifetime counters. Failed runs are among the runs. */
interface Counters {
  runs: number;
  failedRuns: number;
}

/** Turns the counters into rates. */
export class RunMeter {
  #readings: (Counters & { at: number })[] = [];
  #failedAt = 0;

  /** No key orders `retry` by failure, but a rise of the counter proves one since `failedAt`. */
  read({ runs, failedRuns }: Counters, now: number): { rates: Sample['rates']; failedAt: number } {
    const last = this.#readings.at(-1);
    if (last && failedRuns > last.failedRuns) this.#failedAt = last.at;
    // Counters only fall when they have been deleted.
    if (last && (runs < last.runs || failedRuns < last.failedRuns)) this.#readings = [];
    this.#readings.push({ runs, failedRuns, at: now });
    while (now - (this.#readings[1]?.at ?? now) >= WINDOW_MS) this.#readings.shift();

    const [first] = this.#readings;
    const seconds = first ? (now - first.at) / 1000 : 0;
    if (!first || seconds < 0.5)
      return { rates: { completed: null, failed: null }, failedAt: this.#failedAt };
    const [ran, failed] = [runs - first.runs, failedRuns - first.failedRuns];
    const rateOf = (count: number) => Number((Math.max(count, 0) / seconds).toPrecision(3));
    return { rates: { completed: rateOf(ran - failed), failed: rateOf(failed) }, failedAt: this.#failedAt };
  }
}
