import type { Redis } from 'ioredis';

/** What every failing run throws, and so the pattern of its cause. */
export const ERROR = 'The gateway refused the charge';

export const CONCURRENCY = 10;

/** How a run ends. `limited` is BullMQ's alone, and `discarded` Sidekiq's. */
export type Outcome = 'completed' | 'failed' | 'discarded' | 'postponed' | 'limited';

export interface Setup<Options> {
  connection: { host: string; port: number; db: number };
  /** Only Sidekiq serves more than the first. */
  queues: string[];
  /** In the library's own words. */
  options: Options;
  /** Called by the real worker for each run. */
  handle: (queue: string, id: string) => Promise<Outcome>;
}

/** A small application on one library: a producer, and a worker that does as `handle` says. */
export interface Driver<Options = Record<string, unknown>> {
  name: string;
  /** The library's own names for where a job waits for its next attempt, and where it ends after its last. */
  states: { retrying: string; failed: string };
  /** How late the library may tell Redis of a run. */
  lagMs: number;
  /** Its counters are for a whole database, so two applications cannot share one. */
  needsOwnDatabase?: boolean;
  /** Slow work that all of its applications share. */
  prepare?: () => Promise<unknown>;
  /** How many times a job that always fails is run. */
  attempts: (options: Options) => number;
  /** The jobs in a state, read without the product, by the ids that `add` was given. */
  stored: (client: Redis, queue: string, state: string) => Promise<string[]>;
  start: (setup: Setup<Options>) => Promise<{
    add: (queue: string, ids: string[]) => unknown;
    close: () => Promise<unknown>;
  }>;
}
