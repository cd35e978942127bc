import type { ControlAction } from '../../backends/index.ts';
import { type ActionOptions, InspectorError } from '../../contracts/index.ts';
import type { Change, JobAction, NewJob, Selection } from './actions.ts';
import type { Target } from './jobs.ts';
import type { QueueAddress } from './queues.ts';

/** A write was sent and no clear answer came, so it may or may not have landed. */
export class UncertainWrite extends InspectorError {}

/**
 * Awaited before each write, once that write's deadline is fixed. If it throws, the write is not sent. If it
 * passes and the process then stands still, Redis drops the write as late.
 */
export type WriteGuard = () => Promise<void>;

/** Acts on the first targets, as many as one short script can, and on each only if its version still matches. */
export type JobWrite = (queue: QueueAddress, selection: Selection, targets: Target[]) => Promise<Change[]>;

/** A repeat is skipped as `no-change`. */
export type ControlWrite = (queue: QueueAddress, options: ActionOptions) => Promise<Change>;

/** How an adapter carries out each action, unless its manifest says why it cannot. */
export interface WriteCapabilities
  extends Record<Exclude<JobAction, 'obliterate'>, JobWrite>, Record<ControlAction, ControlWrite> {
  /** A retry of one job with another payload. Refuses one that its library could not read. */
  retryEdited: (
    queue: QueueAddress,
    selection: Selection,
    target: Target,
    payload: Buffer,
  ) => Promise<Change>;
  add: (queue: QueueAddress, job: NewJob) => Promise<Change>;
  /**
   * Puts the first copies back, as many as one short script can, and never over another job. Given in the
   * reverse of the order they were deleted in, they regain their old order.
   */
  undo: (queue: QueueAddress, state: string, copies: Buffer[]) => Promise<Change[]>;
  obliterate: {
    /** Refuses while a worker runs a job, and else stops workers from taking more. */
    seal(queue: QueueAddress): Promise<void>;
    remove: JobWrite;
    /** Deletes what is left of an emptied queue. False if jobs have arrived since. */
    erase(queue: QueueAddress): Promise<boolean>;
  };
}

/** Serves one operation. A call that throws has changed nothing, unless it throws an `UncertainWrite`. */
export type Writer = Partial<WriteCapabilities>;
