import type { Unavailable } from '../../backends/index.ts';
import type {
  Detail,
  Flow,
  Groups,
  JobPage,
  Logs,
  Row,
  Schedules,
  Statistics,
  Workers,
} from '../../contracts/index.ts';
import type { Candidate, Change, Copy, Selection } from './actions.ts';
import type {
  Contents,
  FindStep,
  Mask,
  PageRequest,
  ScannedJob,
  ScannedSlice,
  ScanOptions,
  Target,
} from './jobs.ts';
import type { MeasuredPart } from './memory.ts';
import type { DiscoveryTools, QueueAddress } from './queues.ts';
import type { RunFeed, SharedRecords } from './run-feed.ts';
import type { Sample } from './samples.ts';
import type { RetryStatus, RunMark, Tracker } from './tracking.ts';

/** What it takes to find a backend's queues and show their jobs. Every adapter has all of it. */
export interface CoreReader {
  /** Where queues are looked for, in words for an operator who sees none. */
  searched: string;
  discover(tools: DiscoveryTools): AsyncIterable<QueueAddress[]>;
  /** Null once the queue is gone. What it shares with other queues may be read from `since` on, by `performance.now`. */
  sample(queue: QueueAddress, since?: number): Promise<Sample | null>;
  page(queue: QueueAddress, request: PageRequest): Promise<JobPage>;
  /** Looks for an id in all these queues at once. Throws, after yielding what it found, if it missed any. */
  find(queues: QueueAddress[], id: string): AsyncIterable<FindStep>;
  /**
   * The job as it is now. A version is only a hint at where to look first. An extra that reshapes the payload
   * is made from what `mask` leaves of it, since a secret's path would no longer fit afterwards.
   */
  detail(queue: QueueAddress, target: Target, mask?: Mask): Promise<Detail | null>;
  /** Every job of a state in these queues, in the order of its pages and on the `scan` budget. A slice may be empty. */
  scan(queues: QueueAddress[], options: ScanOptions): AsyncIterable<ScannedSlice>;
  /** The first targets again, as many as one short script can read. Null for one that has moved on. */
  reread(queue: QueueAddress, options: ScanOptions, targets: Target[]): Promise<(ScannedJob | null)[]>;
  /** Of the first targets, wherever they are now. Null for one that is gone. */
  contents(queue: QueueAddress, targets: Target[]): Promise<(Contents | null)[]>;
  /** As `reread`, but as rows. */
  rows(queue: QueueAddress, state: string, targets: Target[]): Promise<(Row | null)[]>;
}

/** What an adapter can read unless its manifest says why not. Where a result names a queue, it is by identity. */
export interface ReadCapabilities {
  /** Finds the jobs that an action would touch. */
  selection: {
    /** A candidate for each of the first targets, as many as one short script can look at. */
    inspect: (queue: QueueAddress, selection: Selection, targets: Target[]) => Promise<Candidate[]>;
    /** Every job of a state, in the order that is cheapest to act in. Ends even while producers add. */
    select: (queue: QueueAddress, selection: Selection, olderThan?: number) => AsyncIterable<Candidate[]>;
  };
  /** Copies jobs for an undo. */
  copies: {
    /** Copies the first targets, as many as one short script can, for deleting next in this same order. */
    copy: (queue: QueueAddress, selection: Selection, targets: Target[]) => Promise<Copy[]>;
    /** What `restore` would make of the first copies. */
    inspectCopies: (queue: QueueAddress, state: string, copies: Buffer[]) => Promise<Change[]>;
  };
  /** Starts to follow a retry, before its first write or else from its mark. The caller keeps `followed` current. */
  track: (
    queue: QueueAddress,
    followed: ReadonlyMap<string, RetryStatus>,
    mark?: RunMark,
  ) => Promise<Tracker>;
  workers: (queues: QueueAddress[]) => Promise<Workers>;
  schedules: (queues: QueueAddress[]) => Promise<Schedules>;
  logs: (queue: QueueAddress, id: string, from: number) => Promise<Logs>;
  flows: (queue: QueueAddress, id: string, cursor?: string) => Promise<Flow | null>;
  groups: (queue: QueueAddress, after?: string) => Promise<Groups>;
  statistics: (queue: QueueAddress) => Promise<Statistics>;
  /** Follows a queue's runs from a cursor, or else from as far back as its library tells. One feed at a time. */
  runs: (queue: QueueAddress, cursor?: string) => RunFeed;
  /** What each part of a queue takes of Redis's memory. It looks at no more than `most` jobs of a state. */
  memory: (queue: QueueAddress, most: number) => Promise<MeasuredPart[]>;
}

/** Never writes to Redis. */
export interface Reader extends CoreReader, Partial<ReadCapabilities> {
  /** Why its queues are not looked for on this Redis, once a search has found that out. */
  whyLeftOut?: () => string | undefined;
  /** The queues that the backend lists itself, which need not wait for a scan of the keys. */
  listed?: () => Promise<QueueAddress[]>;
  /**
   * The last sample with its counts and workers read afresh, at a fraction of the cost. The very same object
   * as last time where no job can have moved since, and undefined where only a whole sample would be right.
   */
  recount?: (queue: QueueAddress, since?: number) => Promise<Sample | undefined>;
  sharedRecords?: SharedRecords;
  /** What one queue lacks although its backend has it, each with the reason. */
  unavailableFor?: (queue: QueueAddress) => Unavailable;
}
