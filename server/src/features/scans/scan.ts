import { setImmediate } from 'node:timers/promises';
import type { StateDescriptor } from '@queue-inspector/shared/backends';
import {
  type Actor,
  type FoundValues,
  InspectorError,
  type QueueLabel,
  type Scan as Summary,
  type ScanRequest,
} from '@queue-inspector/shared/contracts';
import type { CensusResult } from '../../services/causes/census-result.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import type { JobSetStore } from '../../storage/job-sets/job-sets.ts';

/** A state of a queue in which there are matches. Its `index` names its part of the scan's job set. */
export interface Location {
  index: number;
  queue: KnownQueue;
  state: StateDescriptor;
  matched: number;
}

export interface MatchBatch {
  batch: number;
  location: Location;
  targets: { id: string; version: string; hasFailed: boolean }[];
}

/** What is known of a scan from its start. */
export interface ScanOutline {
  id: string;
  request: ScanRequest;
  /** Every queue that was asked about, even one with nothing to walk. */
  queues: QueueLabel[];
  jobSet: number;
}

export const noSuchScan = () =>
  new InspectorError('scan_not_found', 'There is no such scan. It may have expired: start it again.');

/** One walk over some states, and the jobs it has matched. Searches, censuses, exports and sweeps all read this. */
export abstract class Scan {
  readonly id: string;
  readonly request: ScanRequest;
  readonly queues: QueueLabel[];
  readonly #jobSet: number;
  readonly #store: JobSetStore;

  abstract readonly summary: Summary;
  abstract readonly isRunning: boolean;
  abstract readonly locations: Location[];
  abstract readonly census: CensusResult;
  abstract readonly found: FoundValues;

  constructor({ id, request, queues, jobSet }: ScanOutline, store: JobSetStore) {
    this.id = id;
    this.request = request;
    this.queues = queues;
    this.#jobSet = jobSet;
    this.#store = store;
  }

  abstract stop(by: Actor): Promise<void>;

  abstract ended(signal?: AbortSignal): Promise<void>;

  /** While it runs, any cause may yet turn up. */
  assertHasCause(cause: string | undefined): void {
    if (cause !== undefined && !this.isRunning && this.census.findPattern(cause) === undefined)
      throw new InspectorError('invalid_request', 'That scan has found no such cause.');
  }

  /** The matches so far, a batch at a time. */
  async *readMatches(
    cause?: string,
    { location: only, ...range }: { from?: number; location?: number; backwards?: boolean } = {},
  ): AsyncIterable<MatchBatch> {
    this.assertHasCause(cause);
    await this.flush?.();
    const hasCause = cause === undefined ? () => true : this.census.testFor(cause);
    const batches = this.#store.readBatches(this.#jobSet, { ...range, part: only?.toString() });
    for await (const { number, part, jobs } of batches) {
      const location = this.locations[Number(part)];
      const targets = jobs
        .filter(({ group = 0 }) => hasCause(group))
        .map(({ id, version, group }) => ({ id, version, hasFailed: group !== undefined }));
      if (location && targets.length > 0) yield { batch: number, location, targets };
      // A rare cause passes over many batches, and other requests must not wait for that.
      await setImmediate();
    }
  }

  /** Stores the matches that are still in memory. */
  protected flush?(): Promise<void>;
}
