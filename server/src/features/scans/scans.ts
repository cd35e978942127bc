import { randomUUID } from 'node:crypto';
import {
  type Breakdown,
  type BreakdownQuery,
  InspectorError,
  limits,
  type ScanRequest,
} from '@queue-inspector/shared/contracts';
import { LRUCache } from 'lru-cache';
import type { Log } from '../../lib/log.ts';
import { HOUR, MINUTE, SECOND, waitAtMost } from '../../lib/time.ts';
import type { Recorder } from '../../services/history/recorder.ts';
import { JobSetWriter } from '../../services/job-sets/job-set-writer.ts';
import { canAccess, type Scope } from '../../services/permissions/scope.ts';
import type { QueueRegistry } from '../../services/queues/registry.ts';
import type { Sampler } from '../../services/sampling/sampler.ts';
import { type Asking, SharedQueries } from '../../services/tasks/shared-queries.ts';
import type { Tasks } from '../../services/tasks/tasks.ts';
import type { Trails } from '../../services/trails/trails.ts';
import type { Stores } from '../../storage/stores.ts';
import { breakDown } from './breakdown.ts';
import { type Coverage, findCoverage } from './coverage.ts';
import { ScanRun } from './scan-run.ts';
import { noSuchScan, type Scan } from './scan.ts';
import { StoredScan } from './stored-scan.ts';
import { withinCause } from './within-cause.ts';

const KEPT_MS = HOUR;
/** A use of a scan is stored at most this often. */
const RENEWED_MS = MINUTE;
const MOST_KEPT = 200;
/** Lets a small scan answer with its result. */
const START_WAIT_MS = 150;

interface Parts {
  registry: QueueRegistry;
  sampler: Sampler;
  recorder: Recorder;
  trails: Trails;
  stores: Stores;
  tasks: Tasks;
  log: Log;
}

/** The scans of all processes. One that nobody has used for an hour expires. */
export class Scans {
  readonly #parts: Parts;
  readonly #breakdowns: SharedQueries<Breakdown>;
  readonly #running = new Map<string, ScanRun>();
  /** A scan that has ended never changes. */
  readonly #ended = new LRUCache<string, Scan>({ max: limits.runningScans });

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#breakdowns = new SharedQueries(parts.tasks, 'breakdown', 5 * SECOND);
  }

  async start(request: ScanRequest, scope: Scope): Promise<ScanRun> {
    if ((request.from ?? 0) > (request.to ?? Infinity))
      throw new InspectorError('invalid_request', '`from` is later than `to`.');
    const { cause } = request;
    const coverage = await findCoverage(request, this.#parts.registry, this.#parts.sampler, scope);
    const queue = request.queue === undefined ? undefined : coverage.queues[0]?.id;
    const census = cause === undefined ? undefined : await this.start({ queue, failing: true }, scope);

    const starting = this.#run(
      { ...request, queue },
      census && cause ? withinCause(coverage, census, cause) : coverage,
    );
    void starting
      .then(
        (scan) => scan.ended(),
        () => {},
      )
      .then(() => census?.stop());
    const scan = await starting;
    await waitAtMost(START_WAIT_MS, scan.ended());
    return scan;
  }

  /** Its totals and causes mix all its queues, so it exists only for a scope that can access them all. */
  async get(id: string, scope: Scope): Promise<Scan> {
    const scan = (await this.#keep(id)) && (await this.#find(id));
    if (!scan || !scan.queues.every((queue) => canAccess(scope, queue))) throw noSuchScan();
    return scan;
  }

  async breakDown(id: string, scope: Scope, { cause, path }: BreakdownQuery, asking: Asking = {}) {
    const scan = await this.get(id, scope);
    const key = JSON.stringify([id, cause, path]);
    return this.#breakdowns.ask(key, () => breakDown(scan, cause, path), asking);
  }

  /** Keeps those that run here from expiring, and lets the least used expire when there are too many. */
  async tidy(): Promise<void> {
    for (const id of this.#running.keys()) await this.#keep(id);
    await this.#parts.stores.scans.keepOnly(MOST_KEPT);
  }

  /** Notes that it is in use. False if it has expired. */
  async #keep(id: string): Promise<boolean> {
    const { scans, jobSets } = this.#parts.stores;
    const set = await scans.findJobSet(id);
    // On a full disk it can still be read.
    if (set && set.expiresAt < Date.now() + KEPT_MS)
      await jobSets.keepUntil(set.id, Date.now() + KEPT_MS + RENEWED_MS).catch(() => {});
    return set !== undefined;
  }

  async #find(id: string): Promise<Scan> {
    const scan = this.#running.get(id) ?? this.#ended.get(id) ?? (await StoredScan.load(id, this.#parts));
    if (!scan.isRunning) this.#ended.set(id, scan);
    return scan;
  }

  async #run(request: ScanRequest, coverage: Coverage): Promise<ScanRun> {
    const { tasks, trails, stores, log } = this.#parts;
    const id = randomUUID();
    const set = await stores.jobSets.create(Date.now() + KEPT_MS + RENEWED_MS);
    const task = await tasks.start('scan', id);
    const writer = new JobSetWriter(stores.jobSets, set, task);
    const scan = new ScanRun(id, request, coverage, { task, writer, stores, trails, log });
    await scan.save().catch((error: unknown) => task.end().then(() => Promise.reject(error)));

    this.#running.set(id, scan);
    task
      .run(async () => {
        await scan.run();
        this.#running.delete(id);
        this.#ended.set(id, scan);
        await this.#recordCensus(scan);
      })
      .catch((error: unknown) => log.warn({ err: error }, 'A census could not be recorded'));
    return scan;
  }

  async #recordCensus({ request, locations, summary, census }: Scan): Promise<void> {
    const { queue, failing, ...conditions } = request;
    if (!queue || !failing || Object.values(conditions).some((value) => value !== undefined)) return;
    const label = locations[0]?.queue.label;
    if (label && summary.status === 'done')
      await this.#parts.recorder.recordCauses(label, census.causes, true);
  }
}
