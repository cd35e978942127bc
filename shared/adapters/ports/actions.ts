import type { JobAction } from '../../backends/index.ts';
import type { ActionOptions, Caution, SkipReason } from '../../contracts/index.ts';
import type { Target } from './jobs.ts';

export type { JobAction };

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

export interface Selection extends ActionOptions {
  action: JobAction;
  state: string;
  /** How many jobs the same command has had inspected before these. */
  earlier?: number;
  /** Asks for each candidate's `bytes`. */
  withSizes?: boolean;
  /** For `select`: sets aside the share of a busy Redis's time. */
  fullSpeed?: boolean;
  /** For `inspect`: a job that entered its state after this time is skipped as `newer`. */
  olderThan?: number;
  /** For a reschedule's write: when each target is to be due. */
  dueTimes?: number[];
}

export interface NewJob {
  id: string;
  name: string;
  payload: Buffer;
  delayMs?: number;
  maxAttempts?: number;
}

/** All that it takes to put a job back, in a form that only its adapter reads; or why there is none. */
export type Copy = Buffer | SkipReason;
