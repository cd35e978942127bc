import type { RetryResult } from '@queue-inspector/shared/adapters';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { Copies } from '../../storage/copies/copies.ts';
import type { HeldCopies } from '../../storage/copies/held-copies.ts';
import type { Audit } from '../../services/ledger/audit.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import { appliedIds } from './applied.ts';

const LATER_OPERATIONS = 1000;
const DELETIONS = ['remove', 'clean', 'drain', 'obliterate'];

/** Decides which of the copies that a retry holds are of jobs that it has cost, and so are for its undo. */
export class Losses {
  readonly #operation: string;
  readonly #queue: KnownQueue;
  readonly #copies: Copies;
  readonly #audit: Audit;

  constructor(operation: string, queue: KnownQueue, { copies, audit }: { copies: Copies; audit: Audit }) {
    this.#operation = operation;
    this.#queue = queue;
    this.#copies = copies;
    this.#audit = audit;
  }

  /** For jobs that have ended. */
  settle(reports: RetryResult[]): void {
    if (reports.length === 0) return;
    this.#withCopies((held) => {
      const atRisk = reports.filter(({ status, isAnonymous }) => status !== 'succeeded' || isAnonymous);
      const ours = this.#untouchedSince(atRisk.map(({ id }) => id));
      const idsOf = (some: RetryResult[]) => some.map(({ id }) => id).filter((id) => ours.has(id));
      held.release(idsOf(atRisk.filter(({ status }) => status === 'discarded')), 'lost');
      held.release(idsOf(atRisk), 'unsure');
      held.release(
        reports.map(({ id }) => id),
        'safe',
      );
    });
  }

  /** Other jobs' successes can cover the count for a job that an operator has deleted before it ran. */
  markDeletedAsGone(reports: RetryResult[]): RetryResult[] {
    const inferred = reports.filter(({ isInferred }) => isInferred).map(({ id }) => id);
    const kept = this.#untouchedSince(inferred, (action) => DELETIONS.includes(action));
    return reports.map((report) =>
      report.isInferred && !kept.has(report.id) ? { id: report.id, status: 'gone' } : report,
    );
  }

  /** Looks for the failed jobs that were not retried, and answers how many more have been trimmed since `at`. */
  async findTrimmed(at: number): Promise<number> {
    const missing = await this.#missingBystanders();
    const unexplained = this.#untouchedSince(missing);
    const trimmed: string[] = [];
    if (unexplained.size > 0) {
      // The application, or another tool, may have retried them.
      const { address, scheduler } = this.#queue;
      const ids = [...unexplained];
      const tracker = await requireCapability(this.#queue, 'track')(
        address,
        new Map(ids.map((id) => [id, 'failed'])),
        { at },
      );
      for await (const reports of scheduler.walk('scan', tracker.look(ids))) {
        for (const { id, status } of reports)
          if (unexplained.delete(id) && (status === 'gone' || status === 'discarded')) trimmed.push(id);
      }
    }
    this.#withCopies((held) => {
      held.release(trimmed, 'lost');
      held.release([...unexplained], 'unsure');
      held.release(missing, 'safe');
    });
    return trimmed.length;
  }

  /** Once nothing can be lost any more. `unsure` are the jobs that Redis never confirmed the retry of. */
  finish(unsure: string[]): void {
    this.#withCopies((held) => {
      held.release(unsure, 'unsure');
      held.dropAll();
    });
    this.#copies.eraseIfEmpty(this.#operation);
  }

  async #missingBystanders(): Promise<string[]> {
    const { reader, address, scheduler } = this.#queue;
    const missing: string[] = [];
    const bystanders = this.#withCopies((held) => held.bystanders()) ?? [];
    for (const state of new Set(bystanders.map((job) => job.state))) {
      const targets = bystanders.filter((job) => job.state === state);
      for (let done = 0; done < targets.length;) {
        const some = targets.slice(done, done + 200);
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
  #untouchedSince(ids: string[], touches = (action: string) => action !== 'duplicate'): Set<string> {
    const untouched = new Set(ids);
    if (ids.length === 0) return untouched;
    const { at } = this.#audit.get(this.#operation);
    const { entries } = this.#audit.list({ queue: this.#queue.label.id, from: at, limit: LATER_OPERATIONS });
    for (const { id, action } of entries) {
      if (id === this.#operation) break;
      if (touches(action)) for (const job of appliedIds(this.#audit, id)) untouched.delete(job);
    }
    return untouched;
  }

  #withCopies<Result>(work: (held: HeldCopies) => Result): Result | undefined {
    const file = this.#copies.open(this.#operation)?.file;
    try {
      return file && work(file.held);
    } finally {
      file?.close();
    }
  }
}
