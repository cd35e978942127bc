import type { ScannedJob } from '@queue-inspector/shared/adapters';
import { backends, type StateDescriptor } from '@queue-inspector/shared/backends';
import {
  type Failure,
  type FoundValues,
  type Scan as Summary,
  type ScanRequest,
} from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { Census } from '../../services/causes/census.ts';
import { toFailure } from '../../lib/failures.ts';
import type { Log } from '../../lib/log.ts';
import { isLarge } from '../../lib/offload.ts';
import { SECOND, sleep, waitUntil } from '../../lib/time.ts';
import type { JobSetWriter } from '../../services/job-sets/job-set-writer.ts';
import type { Task } from '../../services/tasks/tasks.ts';
import type { Trails } from '../../services/trails/trails.ts';
import type { StoredJob } from '../../storage/job-sets/job-sets.ts';
import type { Stores } from '../../storage/stores.ts';
import type { Coverage, StateWalk } from './coverage.ts';
import { countDiscarded, takesDiscarded } from './discarded.ts';
import { buildFilter, filterLargeJob, needsPayloads, searchesPayloads } from './filter.ts';
import { ListedValues } from './listed-values.ts';
import { type Location, Scan } from './scan.ts';
import type { SavedScan } from './stored-scan.ts';

const SAVED_EVERY_MS = SECOND;

interface Parts {
  task: Task;
  writer: JobSetWriter;
  stores: Stores;
  trails: Trails;
  log: Log;
}

const hasFailed = ({ error }: ScannedJob, { failures }: StateDescriptor) =>
  failures === 'all' || (failures === 'some' && error !== '');

/** A scan in the process that walks for it. */
export class ScanRun extends Scan {
  readonly census = new Census();
  readonly locations: Location[] = [];
  readonly #coverage: Coverage;
  readonly #listed: ListedValues;
  readonly #parts: Parts;
  readonly #totals = { startedAt: Date.now(), matched: 0, unsearched: 0 };
  #notJson = 0;
  #status: Summary['status'] = 'running';
  #error: Failure | null;

  constructor(id: string, request: ScanRequest, coverage: Coverage, parts: Parts) {
    super({ id, request, queues: coverage.queues, jobSet: parts.writer.set.id }, parts.stores.jobSets);
    this.#coverage = coverage;
    this.#listed = new ListedValues(request);
    this.#parts = parts;
    this.#error = coverage.gap ? { code: 'redis_unavailable', message: coverage.gap } : null;
  }

  /** The task's progress is the number of jobs read. Never rejects. */
  async run(): Promise<void> {
    const { task, writer, trails, log } = this.#parts;
    const noteFailure = (error: unknown) => (this.#error = toFailure(error, log));
    const walking = new AbortController();
    const saving = this.#keepSaving(walking.signal);
    for (const walk of this.#coverage.walks) {
      if (task.signal.aborted) break;
      // What cannot be read hides nothing that can.
      await this.#walk(walk)
        .finally(() => writer.flush())
        .catch(noteFailure);
    }
    // Last, so that a cause's example is a job that can be opened, if it has one.
    if (takesDiscarded(this.request) && !task.signal.aborted)
      await countDiscarded(this, this.queues, trails, task.signal).catch(noteFailure);
    walking.abort();
    await saving;
    this.census.close();
    const status = task.signal.aborted ? 'stopped' : this.#error ? 'failed' : 'done';
    // Saved first, so that no process shows it as running after this one has shown its end.
    const hasFailedToSave = await this.save(status).then(() => false, noteFailure);
    this.#status = hasFailedToSave ? 'failed' : status;
  }

  stop(): Promise<void> {
    this.#parts.task.stop();
    return this.ended();
  }

  ended(signal?: AbortSignal): Promise<void> {
    return waitUntil(this.#parts.task.ended, signal);
  }

  get isRunning(): boolean {
    return this.#status === 'running';
  }

  get summary(): Summary {
    return this.#summarize(this.#status);
  }

  get found(): FoundValues {
    return this.#listed.found;
  }

  /** Shows other processes how it stands. */
  async save(status = this.#status): Promise<void> {
    const { id, request, queues, found } = this;
    const { writer, stores } = this.#parts;
    const saved: SavedScan = {
      id,
      request,
      queues,
      jobSet: writer.set.id,
      summary: this.#summarize(status),
      census: { causes: this.census.causes, serials: this.census.serials },
      found,
      addresses: Object.fromEntries(this.locations.map(({ queue }) => [queue.label.id, queue.address])),
    };
    await writer.flush();
    await stores.scans.save(id, saved.jobSet, saved);
  }

  protected override flush(): Promise<void> {
    return this.#parts.writer.flush();
  }

  /** Ends when the signal aborts. After a failure, the next save tries again. */
  async #keepSaving(signal: AbortSignal): Promise<void> {
    while (!signal.aborted)
      await sleep(SAVED_EVERY_MS, signal)
        .then(() => this.save())
        .catch(() => {});
  }

  #summarize(status: Summary['status']): Summary {
    const scanned = this.#parts.task.progress;
    const { total, leftOut = [], causePattern } = this.#coverage;
    const notJson = `Left out: ${plural(this.#notJson, 'job')} whose payload is not JSON. Search for the value as text.`;
    return {
      id: this.id,
      status,
      ...this.#totals,
      scanned,
      total: status === 'done' ? scanned : Math.max(total, scanned),
      leftOut: this.#notJson > 0 ? [...leftOut, notJson] : leftOut,
      causePattern: causePattern?.(),
      notFound: status === 'running' ? undefined : this.#listed.notFound,
      groups: this.locations.map(({ queue, state, matched }) => ({
        queue: queue.label,
        state: state.name,
        matched,
      })),
      error: this.#error,
    };
  }

  async #walk({ state, queues, read }: StateWalk): Promise<void> {
    const { task } = this.#parts;
    const { reader, label } = queues[0];
    const matches = buildFilter(this.request, backends[label.backend], () => (this.#notJson += 1));
    const matchesLarge = async (job: ScannedJob) => {
      const { isMatch, isJson } = await filterLargeJob(this.request, label.backend, job);
      if (!isJson) this.#notJson += 1;
      return isMatch;
    };
    const locations = new Map(
      queues.map((queue) => [queue.address.identity, { index: -1, queue, state, matched: 0 }]),
    );
    const willShow = (job: ScannedJob) =>
      hasFailed(job, state) && matches(job) && this.census.willShow(job.error);
    const options = { state: state.name, payloads: needsPayloads(this.request), willShow };
    const addresses = queues.map(({ address }) => address);

    for await (const { queue, jobs } of read?.() ?? reader.scan(addresses, options)) {
      const location = locations.get(queue.identity);
      const found: ScannedJob[] = [];
      for (const job of jobs) {
        if (!location || !(isLarge(job.payload) ? await matchesLarge(job) : matches(job)))
          this.#totals.unsearched += Number(job.payload === null && searchesPayloads(this.request));
        else if (!this.request.failing || hasFailed(job, state)) found.push(job);
      }
      if (location && found.length > 0) await this.#add(found, location);
      task.progress += jobs.length;
      if (task.signal.aborted) break;
    }
  }

  #add(jobs: ScannedJob[], location: Location): Promise<void> {
    const { state, queue } = location;
    this.#parts.writer.assertRoomFor(jobs.length);
    if (location.index < 0) location.index = this.locations.push(location) - 1;
    location.matched += jobs.length;
    this.#totals.matched += jobs.length;
    this.#listed.note(jobs, queue.label, state.name);
    const toStored = (job: ScannedJob): StoredJob => ({
      id: job.id,
      version: job.version,
      group: hasFailed(job, state) ? this.census.add(job, queue.label.id, state.name) : undefined,
    });
    return this.#parts.writer.add(String(location.index), jobs.map(toStored));
  }
}
