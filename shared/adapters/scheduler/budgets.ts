/** Most urgent first. */
export const priorities = ['click', 'sampling', 'sweep', 'discovery'] as const;
export type Priority = (typeof priorities)[number];

/** A share of Redis's time, after a burst that makes small jobs instant. */
export interface TimeLimit {
  share: number;
  burstMs: number;
}

/** A number of entries, which the work reports itself. Unlike time, it does not shrink when the console is slow. */
export interface EntryLimit {
  perSecond: number;
  burst: number;
}

/** Work with a limit runs one slice at a time. Work with none runs at full speed, and side by side. */
export interface Budget {
  priority: Priority;
  limit?: TimeLimit | EntryLimit | 'in turn';
  /** On a busy Redis, it also waits for the share that all work has together. */
  isPaced?: true;
}

/** Every kind of work that the console gives one Redis. */
export const budgets = {
  /** A page, a job, a pause, or an action on a few chosen jobs. */
  click: { priority: 'click' },
  /** A walk through jobs that have no index, such as Sidekiq's, which somebody is waiting for. */
  walk: { priority: 'click', isPaced: true, limit: { share: 0.5, burstMs: 1000 } },

  sample: { priority: 'sampling' },
  /** Counts a set that several queues share. Leaves room within 2% for the rest of each sample. */
  'set-count': { priority: 'sampling', limit: { share: 0.016, burstMs: 300 } },
  /** Reads a few slices of such a set, once, while its first count has long to go. */
  estimate: { priority: 'sampling', isPaced: true, limit: 'in turn' },
  /** An event costs Redis about a microsecond, so all streams together take about 1% of its time. */
  events: { priority: 'sampling', limit: { perSecond: 10_000, burst: 24_000 } },
  /** The events from before a queue's runs began to be recorded. */
  'past-events': { priority: 'sampling', limit: { perSecond: 2000, burst: 100_000 } },
  /** A look at a job for its name costs about five. Only one whose `added` event was missed needs it. */
  'name-look-up': { priority: 'sampling', limit: { perSecond: 1500, burst: 30_000 } },
  /** A look at a job for how its run ended costs about ten. A queue's first hundred in a read are free. */
  'run-look-up': { priority: 'sampling', limit: { perSecond: 500, burst: 10_000 } },
  /** A look at a delayed job costs about four, so this takes as much again at most. */
  'retrying-count': { priority: 'sampling', limit: { perSecond: 2500, burst: 75_000 } },
  /** Reads failed jobs to learn which secrets their errors quote. A large job counts as several. */
  'error-masking': { priority: 'sampling', limit: { perSecond: 200, burst: 3000 } },

  /** The same for the errors of trails, each of which is shown. */
  'trail-masking': { priority: 'sampling', limit: { perSecond: 200, burst: 3000 } },

  /** Finds or copies the jobs of an action on many, before any is touched. */
  count: { priority: 'sweep', isPaced: true },
  /** One batch of an action on many jobs, whose scripts are paced one by one; or its count, at full speed. */
  sweep: { priority: 'sweep' },
  /** Searches, causes, exports and retry results. */
  scan: { priority: 'sweep', isPaced: true, limit: 'in turn' },
  /** Measures memory, or reads a library's own metrics. Somebody may be waiting, but mostly nobody is. */
  measure: { priority: 'sweep', isPaced: true, limit: { share: 0.1, burstMs: 500 } },
  /** The scan of the keys that ends an obliterate. */
  erase: { priority: 'sweep', isPaced: true, limit: { share: 0.5, burstMs: 2000 } },

  /** Until it ends, an operator is looking at an empty grid. */
  'first-discovery': { priority: 'discovery', isPaced: true, limit: { share: 0.5, burstMs: 2000 } },
  discovery: { priority: 'discovery', isPaced: true, limit: { share: 0.015, burstMs: 2000 } },
  /** For a backend that lists its own queues. */
  'fallback-discovery': { priority: 'discovery', limit: { share: 0.005, burstMs: 2000 } },
} as const satisfies Record<string, Budget>;

export type Work = keyof typeof budgets;

/** The work whose limit is a number of entries. */
export type CountedWork = {
  [Name in Work]: (typeof budgets)[Name] extends { limit: EntryLimit } ? Name : never;
}[Work];
