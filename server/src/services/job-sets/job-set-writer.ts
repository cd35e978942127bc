import { InspectorError, limits } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import { onDisk } from '../../storage/copies/disk-size.ts';
import type { JobSet, JobSetStore, SetTotals, StoredJob } from '../../storage/job-sets/job-sets.ts';
import type { Task } from '../tasks/tasks.ts';

export const BATCH_SIZE = 1000;

export function addToTotals(totals: SetTotals, jobs: StoredJob[]): void {
  for (const { skipReason, caution, bytes } of jobs) {
    if (skipReason) continue;
    if (caution) totals.cautions[caution] = (totals.cautions[caution] ?? 0) + 1;
    if (totals.bytes !== null) totals.bytes = bytes === undefined ? null : totals.bytes + onDisk(bytes);
  }
}

/** Fills the job set of a count or a scan, in batches and up to the limit. */
export class JobSetWriter {
  readonly set: JobSet;
  readonly #store: JobSetStore;
  readonly #task: Task;
  readonly #limit: number;
  /** By part. */
  readonly #unwritten = new Map<string, StoredJob[]>();
  #writing: Promise<void> = Promise.resolve();

  constructor(store: JobSetStore, id: number, task: Task, limit: number = limits.jobsPerSet) {
    this.set = { id, size: 0, bytes: 0, cautions: {} };
    this.#store = store;
    this.#task = task;
    this.#limit = limit;
  }

  /** Comes before the jobs are counted anywhere else, so that no figure is of more jobs than the set has. */
  assertRoomFor(jobs: number): void {
    if (this.set.size + jobs <= this.#limit) return;
    const message = `That is over ${formatCount(this.#limit)} jobs. Narrow it, such as by age or state.`;
    throw new InspectorError('invalid_request', message);
  }

  /** Keeps the order within each part, and among parts wherever `flush` comes between them. */
  async add(part: string, jobs: StoredJob[]): Promise<void> {
    this.assertRoomFor(jobs.length);
    const unwritten = [...(this.#unwritten.get(part) ?? []), ...jobs];
    this.#unwritten.set(part, unwritten);
    this.set.size += jobs.length;
    addToTotals(this.set, jobs);
    while (unwritten.length >= BATCH_SIZE) await this.#write(part, unwritten.splice(0, BATCH_SIZE));
  }

  /** All that was added before is in the store when it resolves. */
  async flush(): Promise<void> {
    for (const [part, jobs] of this.#unwritten) if (jobs.length > 0) void this.#write(part, jobs.splice(0));
    await this.#writing;
  }

  async finish(): Promise<JobSet> {
    await this.flush();
    await this.#store.finish(this.set);
    return this.set;
  }

  /** One after another, and none after a failure, so that the set never has a hole. */
  #write(part: string, jobs: StoredJob[]): Promise<void> {
    return (this.#writing = this.#writing.then(async () => {
      await this.#task.assertLease();
      await this.#store.append(this.set.id, part, jobs);
    }));
  }
}
