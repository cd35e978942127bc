import type { RetryResult, Tracker } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import type { Results } from '@queue-inspector/shared/contracts';
import type { Copies } from '../../storage/copies/copies.ts';
import type { Audit } from '../../services/ledger/audit.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import { appliedIds } from './applied.ts';
import { Losses } from './losses.ts';
import type { Progress, ResultStore } from '../../storage/results/results.ts';
import { hasEnded, type Tally } from './tally.ts';

/** A look that took long is followed by a rest so many times as long, to spare Redis. */
export const REST_FACTOR = 20;

export interface FollowerParts {
  store: ResultStore;
  audit: Audit;
  copies: Copies;
}

interface Start {
  operation: string;
  queue: KnownQueue;
  tracker: Tracker;
  tally: Tally;
  /** Absent while the retry is still writing. */
  earlier?: Pick<Results, 'trimmed'>;
}

/** Follows the jobs of one retry to their end, and keeps what it learns. */
export class Follower {
  /** Told of each job whose status has changed. */
  onReport?: (report: RetryResult) => void;
  results: Results;
  /** How much of the look under way is behind it. */
  progress = 0;
  readonly pace = { changedAt: performance.now(), lookedAt: performance.now(), lookMs: 0 };
  readonly #start: Start;
  readonly #parts: FollowerParts;
  readonly #losses: Losses;
  readonly #closing = new AbortController();
  #isRetrying: boolean;
  #writing: Promise<unknown> = Promise.resolve();
  /** The jobs of the write under way, which are still where they were. */
  #unwritten = new Set<string>();
  #looking: Promise<unknown> = Promise.resolve();
  #unsavedIds: string[] = [];
  #trimmed: number;
  /** How many jobs had failed for good when it last looked for trims, and when it may look again. */
  #trimCheck = { failures: 0, nextAt: 0 };

  constructor(start: Start, parts: FollowerParts) {
    this.#start = start;
    this.#parts = parts;
    this.#losses = new Losses(start.operation, start.queue, parts);
    this.#isRetrying = !start.earlier;
    this.#trimmed = start.earlier?.trimmed ?? 0;
    this.results = this.#count(false);
  }

  get isRetrying(): boolean {
    return this.#isRetrying;
  }

  /** Follows the jobs from before `write` retries them, since a worker may be done before it has returned. */
  async follow(ids: string[], write: () => Promise<string[]>): Promise<string[]> {
    const { open } = this.#start.tally;
    const added = ids.filter((id) => !open.has(id));
    for (const id of added) open.set(id, 'pending');
    this.#unwritten = new Set(added);
    const written = write().then(
      (changed) => ({ changed }),
      // The jobs before the one at which it failed have been retried all the same.
      (error: unknown) => ({ changed: [...appliedIds(this.#parts.audit, this.#start.operation)], error }),
    );
    const settled = written.then((outcome) => {
      const retried = new Set(outcome.changed);
      for (const id of added) if (!retried.has(id)) open.delete(id);
      this.#unwritten = new Set();
      if ('error' in outcome) throw outcome.error;
      return outcome.changed;
    });
    this.#writing = settled.catch(() => {});
    this.pace.changedAt = performance.now();
    return settled;
  }

  noteAllRetried(): void {
    this.#isRetrying = false;
  }

  /** Reads evidence that may not last, while any job can be adding to it. */
  async keepUp(): Promise<void> {
    if (this.#isRetrying || this.results.pending > 0) await this.#start.tracker.keepUp();
  }

  /** Looks at every job that can still move, after any look that is under way. */
  look(): Promise<void> {
    const look = this.#looking.then(() => this.#look());
    this.#looking = look.catch(() => {});
    return look;
  }

  save(): void {
    const { operation, tracker, tally } = this.#start;
    const progress: Progress = { mark: tracker.mark, ended: tally.ended, results: this.results };
    this.#parts.store.save(operation, progress, this.#unsavedIds);
    this.#unsavedIds = [];
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#looking;
  }

  async #look(): Promise<void> {
    if (this.results.isFinal) return;
    await this.#writing;
    const [startedAt, hasAll] = [performance.now(), !this.#isRetrying];
    await this.#lookAt((status) => status !== 'failed');
    if (hasAll) await this.#checkTrims();

    const results = this.#count(hasAll);
    if (results.isFinal)
      this.#losses.finish([...appliedIds(this.#parts.audit, this.#start.operation, 'unknown')]);
    this.results = results;
    this.pace.lookedAt = performance.now();
    this.pace.lookMs = this.pace.lookedAt - startedAt;
    this.save();
  }

  /** Each failure for good can make the library trim older ones, among them ours. */
  async #checkTrims(): Promise<void> {
    const { pending, retrying, failedAgain } = this.#count(false);
    const [failures, startedAt] = [failedAgain - retrying, performance.now()];
    if (failures <= this.#trimCheck.failures || (pending > 0 && startedAt < this.#trimCheck.nextAt)) return;
    await this.#lookAt(() => true);
    const counted = this.#count(false);
    this.#trimmed += await this.#losses.findTrimmed(this.#start.tracker.mark.at);
    this.#trimCheck = {
      failures: counted.failedAgain - counted.retrying,
      nextAt: startedAt + REST_FACTOR * (performance.now() - startedAt),
    };
  }

  async #lookAt(isDue: (status: RetryResult['status']) => boolean): Promise<void> {
    const { queue, tracker, tally } = this.#start;
    const ids: string[] = [];
    for (const [id, status] of tally.open) if (isDue(status) && !this.#unwritten.has(id)) ids.push(id);
    const ended: RetryResult[] = [];
    let seen = 0;
    try {
      this.#closing.signal.throwIfAborted();
      for await (const reports of queue.scheduler.walk('scan', tracker.look(ids))) {
        const changed = reports.filter(({ id, status }) => (tally.open.get(id) ?? status) !== status);
        for (const report of this.#losses.markDeletedAsGone(changed)) {
          tally.add(report);
          if (hasEnded(report.status)) ended.push(report);
          this.pace.changedAt = performance.now();
          this.onReport?.(report);
        }
        this.progress = (seen += reports.length) / (ids.length || 1);
        this.#closing.signal.throwIfAborted();
      }
    } finally {
      this.#unsavedIds = this.#unsavedIds.concat(ended.map(({ id }) => id));
      this.#losses.settle(ended);
    }
  }

  #count(hasAll: boolean): Results {
    const counts = this.#start.tally.count();
    return {
      ...counts,
      pending: counts.pending - this.#unwritten.size,
      trimmed: this.#trimmed,
      goneMeans: backends[this.#start.queue.label.backend].goneMeans,
      isFinal: hasAll && counts.pending + counts.retrying === 0,
      checkedAt: Date.now(),
    };
  }
}
