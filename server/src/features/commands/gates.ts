import { SECOND, sleep } from '../../lib/time.ts';

/** Holds a sweep back. */
export interface Gate {
  /** Waits until jobs may go, and answers how many. */
  admit(): Promise<number>;
  /** `changed` are the ids of those among the jobs let through that the action applied to. */
  passed(jobs: number, changed: string[]): void;
}

/** Thrown by a gate that ends the sweep, after it has noted why. */
export class Halt extends Error {}

const BATCHES_PER_SECOND = 5;

/** Time spent waiting for anything else earns no burst. */
export function rateGate(perSecond: number, signal: AbortSignal): Gate {
  let admittedAt = -Infinity;
  let nextAt = -Infinity;
  return {
    async admit() {
      if (nextAt > performance.now()) await sleep(nextAt - performance.now(), signal);
      admittedAt = performance.now();
      return Math.max(Math.floor(perSecond / BATCHES_PER_SECOND), 1);
    },
    passed(jobs) {
      nextAt = admittedAt + (jobs / perSecond) * SECOND;
    },
  };
}
