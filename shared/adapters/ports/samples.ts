import type { Queue, RateLimit } from '../../contracts/index.ts';
import type { Target } from './jobs.ts';

/** Runs, not jobs: one that fails twice and then succeeds is two failed and one completed. */
export interface RunCounts {
  completed: number;
  failed: number;
}

/** What has been seen of a queue's runs. Times are on Redis's clock. */
export interface Runs {
  /** Those of the last 10 seconds, and of as much longer as it takes to hold 50. */
  latest: RunCounts;
  /** Those of the last 3 minutes. */
  lastMinutes: RunCounts;
  /** Since the last success. One job's attempts count once, where the library says whose they are. */
  failedInARow: number;
  lastRunAt: number | null;
  lastFailureAt: number | null;
  /** For how long they have been counted, up to 10 seconds. 0 until there is a count. */
  watchedMs: number;
  /** A failure is stored whose worker has yet to report its latest runs. */
  isReportDue?: boolean;
  /** The library counts runs for several queues together, and these are this queue's likely share. */
  isEstimate: boolean;
}

/** `runs` is null where they cannot be seen. */
export type RunFigures = Pick<Queue, 'rates' | 'discarding' | 'sampledShare'> & { runs: Runs | null };

/** An error, with enough of its job for `Reader.contents` to find it. */
export interface JobError extends Target {
  error: string;
}

/** A rate limit that lets no job start for now. */
export interface Throttling {
  /** A worker's own limit is not in Redis, so that one may have room left. */
  by: 'queue' | 'worker' | 'app';
  leftMs: number;
}

/** What a queue's verdict rests on, besides the figures that are shown as they are. */
export interface Evidence extends RunFigures {
  /** Of its latest failures, oldest first. */
  errors: JobError[];
  /** Why some of its jobs will not run without help, in words that complete "Stuck: …". */
  blockage?: string;
  rateLimit?: RateLimit;
  throttling?: Throttling;
}

export type Sample = Evidence &
  Pick<
    Queue,
    | 'paused'
    | 'counts'
    | 'states'
    | 'tally'
    | 'workers'
    | 'concurrency'
    | 'retrying'
    | 'newestFailureAt'
    | 'oldestWaitingAt'
    | 'oldestActiveAt'
    | 'library'
    | 'readOnlyReason'
    | 'warnings'
  >;
