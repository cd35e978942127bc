import type { Actor } from '@queue-inspector/shared/contracts';
import { type Lease, RENEWAL_MS } from './lease.ts';

/** Another process has taken the task over, so this one may write nothing more for it. */
export class LeaseLost extends Error {}

/** Long work with progress, a stop, and a lease if it writes anything. It ends when `run` does, or with `end`. */
export class Task {
  /** In a unit of its own kind's choosing. */
  progress = 0;
  /** Absent where the process stopped it, and no person. */
  stoppedBy: Actor | undefined;
  /** Never rejects. */
  readonly ended: Promise<unknown>;
  readonly #stopping = new AbortController();
  readonly #lease: Lease | undefined;
  readonly #renewals: NodeJS.Timeout | undefined;
  #markEnded = () => {};
  #renewal: Promise<void> | undefined;

  constructor(lease?: Lease) {
    this.#lease = lease;
    this.ended = new Promise<void>((resolve) => (this.#markEnded = resolve));
    this.#renewals = lease && setInterval(() => this.renewSoon(), RENEWAL_MS).unref();
  }

  /** Aborts when the task is stopped or has lost its lease. */
  get signal(): AbortSignal {
    return this.#stopping.signal;
  }

  stop(by?: Actor): void {
    if (this.signal.aborted) return;
    this.stoppedBy = by;
    this.#stopping.abort();
  }

  /** Also learns of a stop that another process has asked for. `assertLease` throws a failure once it matters. */
  renewSoon(): void {
    this.#renew().catch(() => {});
  }

  /** Comes before every write. A process that has stood still finds out here that it has been replaced. */
  async assertLease(): Promise<void> {
    while (this.#lease?.isFresh === false) await this.#renew();
  }

  /** For bookkeeping after a write has landed, where an error would hide that write from the ledger. */
  async ifLeased(work: () => Promise<void>): Promise<void> {
    await this.assertLease()
      .then(work)
      .catch(() => {});
  }

  async run<Result>(work: (task: Task) => Promise<Result>): Promise<Result> {
    try {
      return await work(this);
    } finally {
      await this.end();
    }
  }

  async end(): Promise<void> {
    clearInterval(this.#renewals);
    // One that ended after the release would read as a lost lease.
    await this.#renewal?.catch(() => {});
    await this.#lease?.release();
    this.#markEnded();
  }

  /** One at a time, so that they do not pile up behind a slow database. */
  #renew(): Promise<void> {
    return (this.#renewal ??= this.#renewOnce().finally(() => (this.#renewal = undefined)));
  }

  async #renewOnce(): Promise<void> {
    if (!this.#lease) return;
    const renewed = await this.#lease.renew(this.progress);
    if (renewed?.stoppedBy) this.stop(renewed.stoppedBy);
    if (renewed) return;
    const lost = new LeaseLost('Another process has taken over this task.');
    this.#stopping.abort(lost);
    throw lost;
  }
}
