import { setTimeout as delay } from 'node:timers/promises';
import type { RetryResult, RetryStatus, Tracker } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import type { Results } from '@queue-inspector/shared/contracts';
import { HOUR, SECOND } from '../../lib/time.ts';
import { LostJobs, type Retry, type RetryParts } from './lost-jobs.ts';
import { hasEnded, type ResultCounts } from './result-counts.ts';

export const TICK_MS = 200;
/** Jobs that have not moved for this long are followed no further unless somebody asks. */
export const PATIENCE_MS = 24 * HOUR;
/** A look that took long is followed by a rest so many times as long, to spare Redis. */
const REST_FACTOR = 20;
const LONGEST_REST_MS = 2 * SECOND;
/** What takes longer has mostly waited for something else, which is no reason to rest. */
const LONGEST_SLICE_MS = 25;
const LONGEST_TRIM_CHECK_MS = 500;

export interface Followed extends Retry {
  /** The retry across queues that it is a part of. */
  parent?: string;
  tracker: Tracker;
  counts: ResultCounts;
  /** The retry is still writing. */
  isRetrying: boolean;
  trimmed: number;
}

/** Follows the jobs of one retry to their end, and keeps what it learns. */
export class Follower {
  /** Told of each job whose status has changed. */
  onResult?: (result: RetryResult) => void;
  results: Results;
  readonly #retry: Followed;
  readonly #parts: RetryParts;
  readonly #lost: LostJobs;
  readonly #pace = { changedAt: performance.now(), lookedAt: performance.now(), lookMs: 0 };
  #writing: Promise<unknown> = Promise.resolve();
  /** The jobs of the write under way, which are still where they were. */
  #unwritten = new Set<string>();
  #looking: Promise<unknown> = Promise.resolve();
  /** The jobs that have ended and whose copies have yet to follow, such as while the disk is full. */
  #unsettled: RetryResult[] = [];
  #unsavedIds: string[] = [];
  /** How many jobs had failed for good when it last looked for trims, and when it may look again. */
  #trimCheck = { failures: 0, nextAt: 0 };

  constructor(retry: Followed, parts: RetryParts) {
    this.#retry = retry;
    this.#parts = parts;
    this.#lost = new LostJobs(retry, parts);
    this.results = this.#count(false);
  }

  /** The id of the whole retry. */
  get retry(): string {
    return this.#retry.parent ?? this.#retry.operation;
  }

  /** How much of the look under way is behind it. */
  get progress(): number {
    return this.#retry.task.progress;
  }

  /** Whether it can be stopped now and taken up later. */
  get canWait(): boolean {
    return !this.#retry.isRetrying && !this.#retry.task.signal.aborted;
  }

  stop(): void {
    this.#retry.task.stop();
  }

  /** It holds no job of the sweep back. */
  async admit(): Promise<number> {
    return Infinity;
  }

  /** Follows the jobs from before `write` retries them, since a worker may be done before it has returned. */
  pass(ids: string[], write: () => Promise<string[]>): Promise<string[]> {
    const { counts, operation } = this.#retry;
    const added = ids.filter((id) => !counts.open.has(id));
    for (const id of added) counts.open.set(id, 'pending');
    this.#unwritten = new Set(added);
    const keepOnly = (changed: string[]) => {
      const retried = new Set(changed);
      for (const id of added) if (!retried.has(id)) counts.open.delete(id);
      this.#unwritten = new Set();
      return changed;
    };
    const written = write().then(keepOnly, async (error: unknown) => {
      // The jobs before the one at which it failed have been retried all the same.
      // Without the ledger nobody knows which, so it is left for whoever takes the retry up again.
      await this.#parts.audit.listJobIds(operation, 'applied').then(keepOnly, () => this.stop());
      throw error;
    });
    this.#writing = written.catch(() => {});
    this.#pace.changedAt = performance.now();
    return written;
  }

  noteAllRetried(): void {
    this.#retry.isRetrying = false;
  }

  /** Looks at every job that can still move, after any look that is under way. */
  look(): Promise<void> {
    const look = this.#looking.then(() => this.#look());
    this.#looking = look.catch(() => {});
    return look;
  }

  /** Goes on until the results are final or the task is stopped. */
  async run(): Promise<void> {
    const pace = this.#pace;
    await Promise.all([
      // Evidence may not last, so this does not wait for a look.
      this.#repeat(async () => {
        if (this.#retry.isRetrying || this.results.pending > 0) await this.#retry.tracker.keepUp();
      }),
      this.#repeat(async (stillMs) => {
        const restMs = Math.max(Math.min(stillMs / 10, LONGEST_REST_MS), REST_FACTOR * pace.lookMs);
        if (performance.now() - pace.lookedAt >= restMs) await this.look();
      }),
    ]);
    this.stop();
    await this.#looking;
    await this.#settle();
    await this.save();
  }

  async save(): Promise<void> {
    const { operation, tracker, counts, task } = this.#retry;
    await task.assertLease();
    const progress = { mark: tracker.mark, ended: counts.ended, results: this.results };
    await this.#parts.stores.results.save(operation, progress, this.#unsavedIds);
    this.#unsavedIds = [];
  }

  async #repeat(work: (stillMs: number) => Promise<void>): Promise<void> {
    const { signal } = this.#retry.task;
    while (await delay(TICK_MS, true, { signal, ref: false }).catch(() => false)) {
      const stillMs = performance.now() - this.#pace.changedAt;
      if (this.results.isFinal || (stillMs > PATIENCE_MS && this.canWait)) return;
      // An outage shows on the overview, and the next tick tries again.
      await work(stillMs).catch(() => (this.#pace.lookedAt = performance.now()));
    }
  }

  async #look(): Promise<void> {
    if (this.results.isFinal) return;
    await this.#writing;
    const hasAll = !this.#retry.isRetrying;
    const lookMs = await this.#lookAt((status) => status !== 'failed');
    const trimsMs = hasAll ? await this.#checkTrims() : 0;

    const results = this.#count(hasAll);
    if (results.isFinal) await this.#lost.finish();
    this.results = results;
    this.#pace.lookedAt = performance.now();
    this.#pace.lookMs = lookMs + trimsMs;
    await this.save();
  }

  /** Each failure for good can make the library trim older ones, among them ours. Returns its cost in time. */
  async #checkTrims(): Promise<number> {
    const { pending, retrying, failedAgain } = this.#count(false);
    const [failures, startedAt] = [failedAgain - retrying, performance.now()];
    if (failures <= this.#trimCheck.failures || (pending > 0 && startedAt < this.#trimCheck.nextAt)) return 0;
    await this.#lookAt(() => true);
    const counted = this.#count(false);
    this.#retry.trimmed += await this.#lost.countTrimmedSince(this.#retry.tracker.mark.at);
    const tookMs = Math.min(performance.now() - startedAt, LONGEST_TRIM_CHECK_MS);
    this.#trimCheck = {
      failures: counted.failedAgain - counted.retrying,
      nextAt: startedAt + REST_FACTOR * tookMs,
    };
    return tookMs;
  }

  /** Returns its cost in time. */
  async #lookAt(isDue: (status: RetryStatus) => boolean): Promise<number> {
    const { queue, tracker, counts, task } = this.#retry;
    const ids: string[] = [];
    for (const [id, status] of counts.open) if (isDue(status) && !this.#unwritten.has(id)) ids.push(id);
    const startedAt = performance.now();
    let [seen, slices] = [0, 0];
    try {
      task.signal.throwIfAborted();
      for await (const results of queue.scheduler.walk('scan', tracker.look(ids))) {
        const changed = results.filter(({ id, status }) => (counts.open.get(id) ?? status) !== status);
        for (const result of await this.#lost.markDeletedAsGone(changed)) {
          counts.add(result);
          if (hasEnded(result.status)) this.#unsettled.push(result);
          this.#pace.changedAt = performance.now();
          this.onResult?.(result);
        }
        slices += 1;
        task.progress = (seen += results.length) / (ids.length || 1);
        task.signal.throwIfAborted();
      }
    } finally {
      await this.#settle();
    }
    return Math.min(performance.now() - startedAt, slices * LONGEST_SLICE_MS);
  }

  /** Until this succeeds, the results are neither final nor saved, or a lost job's copy would be dropped. */
  async #settle(): Promise<void> {
    await this.#lost.settle(this.#unsettled);
    this.#unsavedIds = this.#unsavedIds.concat(this.#unsettled.splice(0).map(({ id }) => id));
  }

  #count(hasAll: boolean): Results {
    const { queue, trimmed } = this.#retry;
    const counts = this.#retry.counts.count();
    return {
      ...counts,
      pending: counts.pending - this.#unwritten.size,
      trimmed,
      goneMeans: backends[queue.label.backend].goneMeans,
      isFinal: hasAll && counts.pending + counts.retrying === 0,
      checkedAt: Date.now(),
    };
  }
}
