import type { BackendName, ControlAction, JobAction } from '../backends/index.ts';
import type {
  Caution,
  Command,
  Detail,
  Flow,
  Groups,
  JobPage,
  Logs,
  Queue,
  Row,
  Schedules,
  SkipReason,
  Staff,
  Statistics,
} from '../contracts/index.ts';
import type { RedisLink } from './redis/link.ts';
import type { Pacer } from './redis/pacer.ts';
import type { RetryStatus, RunMark, Tracker } from './tracking.ts';

export type { JobAction };

/** A queue within one connection and backend. */
export interface QueueAddress {
  /** Unique and stable, even where the split into prefix and name is a guess. Opaque outside the adapter. */
  identity: string;
  prefix: string;
  name: string;
}

/** What the config file can say about a queue that Redis cannot. */
export interface QueueSettings {
  concurrency?: number;
  libraryMajor?: number;
}

export interface AdapterSettings {
  prefixes: Partial<Record<BackendName, string>>;
  queues: ReadonlyMap<string, QueueSettings>;
}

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
  /** For how long they have been counted. 0 until there is a count. */
  watchedMs: number;
  /** The library counts runs for several queues together, and these are this queue's likely share. */
  isEstimate: boolean;
}

/** `runs` is null where they cannot be seen. */
export type RunFigures = Pick<Queue, 'rates' | 'discarding' | 'sampledShare'> & { runs: Runs | null };

/** An error, with enough of its job for `Reader.contents` to find it. */
export interface JobError extends Target {
  error: string;
}

/** What a queue's verdict rests on, besides the figures that are shown as they are. */
export interface Evidence extends RunFigures {
  /** Of its latest failures, oldest first. */
  errors: JobError[];
  /** Why some of its jobs will not run without help, in words that complete "Stuck: …". */
  blockage?: string;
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

/** A job. With a version, one occurrence of it, which no longer matches once the job has moved on. */
export interface Target {
  id: string;
  version?: string;
}

/** A job as an action would find it. */
export interface Candidate extends Required<Target> {
  skipReason?: SkipReason;
  caution?: Caution;
  /** What the caution is about, such as the parent job. */
  example?: string;
  /** About how large its copy would be, where `Selection.withSizes` asked. */
  bytes?: number;
}

/** What a write made of one job: applied, unless it gives a reason to `skip`. */
export interface Change {
  skip?: SkipReason;
  detail?: string;
}

export interface Selection {
  action: JobAction;
  state: string;
  resetAttempts?: boolean;
  /** How many jobs the same command has had inspected before these. */
  earlier?: number;
  /** Asks for each candidate's `bytes`. */
  withSizes?: boolean;
  /** For `inspect`: a job that entered its state after this time is skipped as `newer`. */
  olderThan?: number;
}

export interface NewJob extends Pick<Command, 'delayMs' | 'maxAttempts'> {
  id: string;
  name: string;
  payload: Buffer;
}

export type ControlOptions = Pick<Command, 'target' | 'concurrency'>;

export interface PageRequest {
  state: string;
  group?: string;
  limit: number;
  cursor?: string;
  /** In place of a cursor: how many rows to pass over, or, if negative, how far before the end to start. */
  offset?: number;
}

/** One step of a search by id. */
export interface Finding {
  matches: { queue: QueueAddress; job: Row }[];
  /** How much of the search is behind it, from 0 to 1. */
  progress: number;
}

export interface DiscoveryTools {
  /** Yields the keys that match a glob, in slices that leave Redis time for its real work. */
  scanKeys: (pattern: string) => AsyncIterable<string[]>;
  isKnown: (identity: string) => boolean;
}

/** What a scan needs of a job. */
export interface ScannedJob extends Required<Target> {
  name: string;
  /** Whole, and led by its class where the backend stores one. Empty if there is none. */
  error: string;
  /** When it last failed or finished, or else was added. */
  at: number | null;
  /** Whole, if payloads were asked for. Null where it is too large to read. */
  payload?: Buffer | null;
  /** The error may quote a secret of the payload, so it must not be shown. */
  isErrorUnchecked?: boolean;
}

/** What a job's secrets are looked for in. */
export type Contents = Pick<ScannedJob, 'name' | 'error' | 'payload' | 'isErrorUnchecked'>;

export interface Reading {
  state: string;
  payloads: boolean;
  /** Without payloads, spares the check of the errors that it turns down. It is asked once a job, in their order. */
  willShow?: (job: ScannedJob) => boolean;
}

export interface ScannedSlice {
  queue: QueueAddress;
  jobs: ScannedJob[];
}

/** All that it takes to put a job back, in a form that only its adapter reads; or why there is none. */
export type Copy = Buffer | SkipReason;

/** Hides a payload's secrets. */
export type Mask = (payload: Buffer, jobName: string) => Buffer;

/** Never writes to Redis. */
export interface Reader {
  /** Where queues are looked for, in words for an operator who sees none. */
  searched: string;
  /** The queues that the backend lists itself, which need not wait for a scan of the keys. */
  listed?(): Promise<QueueAddress[]>;
  discover(tools: DiscoveryTools): AsyncIterable<QueueAddress[]>;
  /** Null once the queue is gone. */
  sample(queue: QueueAddress): Promise<Sample | null>;
  /**
   * The last sample with its counts and workers read afresh, at a fraction of the cost. The very same object
   * where no job can have moved since, and undefined where only a whole sample would be right.
   */
  recount(queue: QueueAddress): Promise<Sample | undefined>;
  page(queue: QueueAddress, request: PageRequest): Promise<JobPage>;
  /** Looks for an id in all these queues at once. Throws, after yielding what it found, if it missed any. */
  find(queues: QueueAddress[], id: string): AsyncIterable<Finding>;
  /**
   * The job as it is now. A version is only a hint at where to look first. An extra that reshapes the payload
   * is made from what `mask` leaves of it, since a secret's path would no longer fit afterwards.
   */
  detail(queue: QueueAddress, target: Target, mask?: Mask): Promise<Detail | null>;
  /** A candidate for each of the first targets, as many as one short script can look at. */
  inspect(queue: QueueAddress, selection: Selection, targets: Target[]): Promise<Candidate[]>;
  /** Every job of a state, in the order that is cheapest to act in. Ends even while producers add. */
  select(queue: QueueAddress, selection: Selection, olderThan?: number): AsyncIterable<Candidate[]>;
  /** Every job of a state in these queues, in the order of its pages. A slice may be empty. */
  scan(queues: QueueAddress[], reading: Reading, pacer: Pacer): AsyncIterable<ScannedSlice>;
  /** The first targets again, as many as one short script can read. Null for one that has moved on. */
  reread(queue: QueueAddress, reading: Reading, targets: Target[]): Promise<(ScannedJob | null)[]>;
  /** Of the first targets, wherever they are now. Null for one that is gone. */
  contents(queue: QueueAddress, targets: Target[]): Promise<(Contents | null)[]>;
  /** As `reread`, but as rows. */
  rows(queue: QueueAddress, state: string, targets: Target[]): Promise<(Row | null)[]>;
  /** Starts to follow a retry, before its first write or else from its mark. The caller keeps `followed` current. */
  track(queue: QueueAddress, followed: ReadonlyMap<string, RetryStatus>, mark?: RunMark): Promise<Tracker>;
  /** Copies the first targets, as many as one short script can, for deleting next in this same order. */
  copy(queue: QueueAddress, selection: Selection, targets: Target[]): Promise<Copy[]>;
  /** What `restore` would make of the first copies. */
  inspectCopies(queue: QueueAddress, state: string, copies: Buffer[]): Promise<Change[]>;

  // Where these name a queue, it is by its identity. One is absent where the descriptor lacks its ability.
  staff(queues: QueueAddress[]): Promise<Staff>;
  schedules?(queues: QueueAddress[]): Promise<Schedules>;
  logs?(queue: QueueAddress, id: string, from: number): Promise<Logs>;
  flow?(queue: QueueAddress, id: string, cursor?: string): Promise<Flow | null>;
  groups?(queue: QueueAddress, after?: string): Promise<Groups>;
  statistics(queue: QueueAddress): Promise<Statistics>;
}

/** A call that throws has changed nothing, unless it throws an `UncertainWrite`. */
export interface Writer {
  /** Acts on the first targets, as many as one short script can, and on each only if its version still matches. */
  change(queue: QueueAddress, selection: Selection, targets: Target[]): Promise<Change[]>;
  /** A retry of one job with another payload. Refuses one that its library could not read. */
  retryEdited(queue: QueueAddress, selection: Selection, target: Target, payload: Buffer): Promise<Change>;
  add(queue: QueueAddress, job: NewJob): Promise<Change>;
  /**
   * Puts the first copies back, as many as one short script can, and never over another job. Given in the
   * reverse of the order they were deleted in, they regain their old order.
   */
  restore(queue: QueueAddress, state: string, copies: Buffer[]): Promise<Change[]>;
  /** One for each errand that the descriptor has. A repeat is skipped as `no-change`. */
  controls: Partial<Record<ControlAction, (queue: QueueAddress, details: ControlOptions) => Promise<Change>>>;
  /** Opens an obliterate: refuses while a worker runs a job, else stops workers from taking more. */
  seal(queue: QueueAddress): Promise<void>;
  /** Closes an obliterate by deleting what is left of an emptied queue. False if jobs have arrived since. */
  erase(queue: QueueAddress): Promise<boolean>;
}

export type AdapterFactory<Side> = (link: RedisLink, settings: AdapterSettings) => Side;
