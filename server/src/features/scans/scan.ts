import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { ScannedJob } from '@queue-inspector/shared/adapters';
import { backends, type StateDescriptor } from '@queue-inspector/shared/backends';
import {
  type Failure,
  InspectorError,
  type Scan as Summary,
  type ScanRequest,
} from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { Census } from '../../services/causes/census.ts';
import { toFailure } from '../../lib/failures.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import type { Log } from '../../lib/log.ts';
import { waitUntil } from '../../lib/time.ts';
import { filterOf, needsPayloads, searchesPayloads } from './filter.ts';
import type { Match, MatchStore } from './match-store.ts';
import type { Leg, Plan } from './plan.ts';

const CHUNK_SIZE = 1000;

/** A state of a queue in which there are matches. */
export interface Place {
  index: number;
  queue: KnownQueue;
  state: StateDescriptor;
  matched: number;
  unwritten: Match[];
}

export interface Found {
  chunk: number;
  place: Place;
  targets: { id: string; version: string; hasFailed: boolean }[];
}

const hasFailed = ({ error }: ScannedJob, { failures }: StateDescriptor) =>
  failures === 'all' || (failures === 'some' && error !== '');

/** One walk over some states, and the jobs it has matched. Searches, censuses, exports and sweeps all read this. */
export class Scan {
  readonly id = randomUUID();
  readonly request: ScanRequest;
  readonly census = new Census();
  readonly places: Place[] = [];
  covers: Plan['covers'] = [];
  readonly #store: MatchStore;
  readonly #log: Log;
  readonly #progress = { startedAt: Date.now(), scanned: 0, matched: 0, unsearched: 0 };
  #plan: Plan = { legs: [], covers: [], total: 0 };
  #notJson = 0;
  #status: Summary['status'] = 'running';
  #error: Failure | null = null;
  #isStopping = false;
  #ended = Promise.resolve();

  constructor(request: ScanRequest, store: MatchStore, log: Log) {
    this.request = request;
    this.#store = store;
    this.#log = log;
  }

  start(plan: Plan): void {
    const { legs, covers, gap } = plan;
    this.covers = covers;
    this.#plan = plan;
    if (gap) this.#error = { code: 'redis_unavailable', message: gap };
    this.#ended = this.#walkAll(legs);
  }

  stop(): Promise<void> {
    this.#isStopping = true;
    return this.#ended;
  }

  ended(signal?: AbortSignal): Promise<void> {
    return waitUntil(this.#ended, signal);
  }

  get isRunning(): boolean {
    return this.#status === 'running';
  }

  get summary(): Summary {
    const { scanned } = this.#progress;
    const { total, leftOut = [], causePattern } = this.#plan;
    const notJson = `Left out: ${plural(this.#notJson, 'job')} whose payload is not JSON. Search for the value as text.`;
    return {
      id: this.id,
      status: this.#status,
      ...this.#progress,
      total: this.#status === 'done' ? scanned : Math.max(total, scanned),
      leftOut: this.#notJson > 0 ? [...leftOut, notJson] : leftOut,
      causePattern: causePattern?.(),
      groups: this.places.map(({ queue, state, matched }) => ({
        queue: queue.label,
        state: state.name,
        matched,
      })),
      error: this.#error,
    };
  }

  /** While it runs, any cause may yet turn up. */
  requireCause(cause: string | undefined): void {
    if (cause !== undefined && !this.isRunning && this.census.findPattern(cause) === undefined)
      throw new InspectorError('invalid_request', 'That scan has found no such cause.');
  }

  /** The matches so far, a chunk at a time. */
  async *found(
    cause?: string,
    range: { from?: number; place?: number; backwards?: boolean } = {},
  ): AsyncIterable<Found> {
    this.requireCause(cause);
    this.#writeAll();
    const hasCause = cause === undefined ? () => true : this.census.testFor(cause);
    for (const chunk of this.#store.chunks(this.id, range)) {
      const place = this.places[chunk.place];
      const targets = chunk.matches
        .filter((match) => hasCause(match[2]))
        .map(([id, version, serial]) => ({ id, version, hasFailed: serial !== 0 }));
      if (place && targets.length > 0) yield { chunk: chunk.id, place, targets };
      // A rare cause passes over many chunks, and other requests must not wait for that.
      await setImmediate();
    }
  }

  async #walkAll(legs: Leg[]): Promise<void> {
    for (const leg of legs) {
      if (this.#isStopping) break;
      // What cannot be read hides nothing that can.
      await this.#walk(leg).catch((error: unknown) => (this.#error = toFailure(error, this.#log)));
    }
    this.census.close();
    this.#status = this.#isStopping ? 'stopped' : this.#error ? 'failed' : 'done';
  }

  async #walk({ state, queues, read }: Leg): Promise<void> {
    const { reader, label } = queues[0];
    const matches = filterOf(this.request, backends[label.backend], () => (this.#notJson += 1));
    const places = new Map(
      queues.map((queue): [string, Place] => [
        queue.address.identity,
        { index: -1, queue, state, matched: 0, unwritten: [] },
      ]),
    );
    const willShow = (job: ScannedJob) =>
      hasFailed(job, state) && matches(job) && this.census.willShow(job.error);
    const reading = { state: state.name, payloads: needsPayloads(this.request), willShow };
    const addresses = queues.map(({ address }) => address);

    for await (const { queue, jobs } of read?.() ?? reader.scan(addresses, reading)) {
      const place = places.get(queue.identity);
      for (const job of jobs) {
        if (place && matches(job)) this.#note(job, place);
        else if (job.payload === null && searchesPayloads(this.request)) this.#progress.unsearched += 1;
      }
      this.#progress.scanned += jobs.length;
      if (this.#isStopping) break;
    }
    this.#writeAll();
  }

  #note(job: ScannedJob, place: Place): void {
    const { state, queue } = place;
    const isFailure = hasFailed(job, state);
    if (this.request.failing && !isFailure) return;
    if (place.index < 0) place.index = this.places.push(place) - 1;
    place.unwritten.push([
      job.id,
      job.version,
      isFailure ? this.census.add(job, queue.label.id, state.name) : 0,
    ]);
    place.matched += 1;
    this.#progress.matched += 1;
    if (place.unwritten.length === CHUNK_SIZE) this.#writeAll();
  }

  #writeAll(): void {
    for (const { index, unwritten } of this.places) {
      if (unwritten.length > 0) this.#store.append(this.id, index, unwritten.splice(0));
    }
  }
}
