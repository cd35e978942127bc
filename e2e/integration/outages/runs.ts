/** The console's rates are over about this long. */
export const WINDOW_MS = 10_000;

/** The workers' own count of what they ran in one queue. */
export class Runs {
  /** `{id, outcome, at}`, in the order in which they ended. */
  all = [];
  #attempts;

  constructor(attempts) {
    this.#attempts = attempts;
  }

  add(id, outcome) {
    this.all.push({ id, outcome, at: Date.now() });
  }

  with(outcome) {
    return this.all.filter((run) => run.outcome === outcome);
  }

  /** Runs a second, in the window that ends at `end`. */
  rate(outcome, end) {
    return (
      this.with(outcome).filter(({ at }) => at <= end && at > end - WINDOW_MS).length / (WINDOW_MS / 1000)
    );
  }

  /** How many jobs were between attempts at `end`. */
  retrying(end) {
    return this.#failuresOfUnfinishedJobs(end).filter((count) => count < this.#attempts).length;
  }

  /** How many jobs have failed their last attempt. */
  failedForGood() {
    return this.#failuresOfUnfinishedJobs(Infinity).filter((count) => count >= this.#attempts).length;
  }

  mostFailuresOfOneJob() {
    return Math.max(0, ...this.#failuresOfUnfinishedJobs(Infinity));
  }

  #failuresOfUnfinishedJobs(end) {
    const failures = new Map();
    for (const { id, outcome, at } of this.all) {
      if (at > end) break;
      if (outcome === 'completed') failures.delete(id);
      if (outcome === 'failed') failures.set(id, (failures.get(id) ?? 0) + 1);
    }
    return [...failures.values()];
  }
}
