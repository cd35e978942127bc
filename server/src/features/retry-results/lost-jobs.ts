import type { RetryResult } from '@queue-inspector/shared/adapters';
import type { Audit } from '../../services/ledger/audit.ts';
import { everyQueue } from '../../services/permissions/scope.ts';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import type { Task } from '../../services/tasks/tasks.ts';
import type { HeldCopies } from '../../storage/copies/held-copies.ts';
import type { Stores } from '../../storage/stores.ts';

const LATER_OPERATIONS = 1000;
const TARGETS_AT_ONCE = 200;
const DELETIONS = ['remove', 'clean', 'drain', 'obliterate'];

export interface Retry {
  operation: string;
  queue: KnownQueue;
  /** The task that follows its jobs. */
  task: Task;
}

export interface RetryParts {
  stores: Stores;
  audit: Audit;
}

const toIds = (results: RetryResult[]) => results.map(({ id }) => id);

/** Decides which of the copies that a retry holds are of jobs that it has cost, and so are for its undo. */
export class LostJobs {
  readonly #retry: Retry;
  readonly #parts: RetryParts;

  constructor(retry: Retry, parts: RetryParts) {
    this.#retry = retry;
    this.#parts = parts;
  }

  /** For jobs that have ended. */
  async settle(results: RetryResult[]): Promise<void> {
    if (results.length === 0) return;
    await this.#withCopies(async (held) => {
      const atRisk = results.filter(({ status, isAnonymous }) => status !== 'succeeded' || isAnonymous);
      const untouched = await this.#findUntouched(toIds(atRisk));
      const ours = atRisk.filter(({ id }) => untouched.has(id));
      await held.release(toIds(ours.filter(({ status }) => status === 'discarded')), 'lost');
      await held.release(toIds(ours), 'unsure');
      await held.release(toIds(results), 'safe');
    });
  }

  /** Other jobs' successes can cover the count for a job that an operator has deleted before it ran. */
  async markDeletedAsGone(results: RetryResult[]): Promise<RetryResult[]> {
    const inferred = toIds(results.filter(({ isInferred }) => isInferred));
    const kept = await this.#findUntouched(inferred, (action) => DELETIONS.includes(action));
    return results.map((each) =>
      each.isInferred && !kept.has(each.id) ? { id: each.id, status: 'gone' } : each,
    );
  }

  /** Looks for the failed jobs that were not retried, and returns how many more have been trimmed. */
  async countTrimmedSince(at: number): Promise<number> {
    const { queue } = this.#retry;
    const missing = await this.#findMissingFailures();
    const unexplained = await this.#findUntouched(missing);
    const trimmed: string[] = [];
    if (unexplained.size > 0) {
      // The application, or another tool, may have retried them.
      const ids = [...unexplained];
      const followed = new Map(ids.map((id) => [id, 'failed' as const]));
      const tracker = await requireCapability(queue, 'track')(queue.address, followed, { at });
      for await (const results of queue.scheduler.walk('scan', tracker.look(ids))) {
        for (const { id, status } of results)
          if (unexplained.delete(id) && (status === 'gone' || status === 'discarded')) trimmed.push(id);
      }
    }
    await this.#withCopies(async (held) => {
      await held.release(trimmed, 'lost');
      await held.release([...unexplained], 'unsure');
      await held.release(missing, 'safe');
    });
    return trimmed.length;
  }

  /** Once nothing can be lost any more, but for the jobs that Redis never confirmed the retry of. */
  async finish(): Promise<void> {
    const { operation } = this.#retry;
    await this.#withCopies(async (held) => {
      await held.release(await this.#parts.audit.listJobIds(operation, 'unknown'), 'unsure');
      await held.release('all', 'safe');
    });
    await this.#parts.stores.copies.eraseIfEmpty(operation);
  }

  async #findMissingFailures(): Promise<string[]> {
    const { reader, address, scheduler } = this.#retry.queue;
    const missing: string[] = [];
    const failures = (await this.#withCopies((held) => held.listOtherFailures())) ?? [];
    for (const state of new Set(failures.map((job) => job.state))) {
      const targets = failures.filter((job) => job.state === state);
      for (let done = 0; done < targets.length;) {
        const some = targets.slice(done, done + TARGETS_AT_ONCE);
        const found = await scheduler.run('scan', () =>
          reader.reread(address, { state, payloads: false }, some),
        );
        for (const [index, job] of found.entries()) if (!job) missing.push(some[index]?.id ?? '');
        done += found.length;
      }
    }
    return missing;
  }

  /** A job that a later operation has acted on is that operation's to answer for. */
  async #findUntouched(ids: string[], touches = (action: string) => action !== 'duplicate') {
    const [{ operation, queue }, { audit }] = [this.#retry, this.#parts];
    const untouched = new Set(ids);
    if (ids.length === 0) return untouched;
    const { at } = await audit.get(operation, everyQueue);
    const later = await audit.list({
      scope: everyQueue,
      queue: queue.label.id,
      from: at,
      limit: LATER_OPERATIONS,
    });
    for (const { id, action } of later.entries) {
      if (id === operation) break;
      if (touches(action)) for (const job of await audit.listJobIds(id, 'applied')) untouched.delete(job);
    }
    return untouched;
  }

  async #withCopies<Result>(work: (held: HeldCopies) => Promise<Result>): Promise<Result | undefined> {
    await this.#retry.task.assertLease();
    return this.#parts.stores.copies.withSet(this.#retry.operation, ({ held }) => work(held));
  }
}
