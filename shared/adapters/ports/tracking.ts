/** Where a retried job is, or what has become of it. */
export type RetryStatus =
  /** Waiting or running. */
  | 'pending'
  /** In no state, but its worker has yet to report, and may still be running it. */
  | 'unreported'
  /** It has failed again, and waits for another attempt. */
  | 'retrying'
  /** It has failed for good, and is stored. */
  | 'failed'
  /** It has failed for good, and its library has deleted it. */
  | 'discarded'
  | 'succeeded'
  /** In no state, and nothing says why. */
  | 'gone';

export interface RetryResult {
  id: string;
  status: RetryStatus;
  error?: string;
  /** Where the job is, if its id alone would not find it quickly. */
  version?: string;
  /** Its success follows from a count of runs, and from no record of the job itself. */
  isInferred?: boolean;
  /** It is one of several jobs of which some may not have succeeded, and nothing says which. */
  isAnonymous?: boolean;
}

/** Where a library's record of runs stood when a retry began. It is stored, so later releases must read it. */
export interface RunMark {
  /** On Redis's clock. */
  at: number;
  /** The successes that the library had counted, and that no retried job can claim. */
  completed?: number;
}

/** Finds out what becomes of the jobs of one retry. A job that has vanished has succeeded only on evidence. */
export interface Tracker {
  readonly mark: RunMark;
  /** Reports on these jobs in any order, in short slices. One that it leaves out is as it was. */
  look(ids: string[]): AsyncIterable<RetryResult[]>;
  /** Reads the evidence that might not last until the next look. Cheap, however many jobs there are. */
  keepUp(): Promise<void>;
}
