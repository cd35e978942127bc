import type { RunCounts } from '../ports/index.ts';

/** Runs that are spread over a longer time than this say nothing of the present. */
export const LONGEST_SPAN_MS = 90_000;

/** Lifetime counters, as Asynq and Sidekiq keep them. Failed runs are among the runs. */
export interface Counters {
  runs: number;
  failedRuns: number;
}

/** The runs between two readings, or undefined where the counters have been reset in between. */
export function runsBetween(before: Counters, now: Counters): RunCounts | undefined {
  const [runs, failed] = [now.runs - before.runs, now.failedRuns - before.failedRuns];
  // Sidekiq raises the two counters one after the other, so a reading can fall between.
  return runs >= 0 && failed >= 0 ? { completed: Math.max(runs - failed, 0), failed } : undefined;
}
