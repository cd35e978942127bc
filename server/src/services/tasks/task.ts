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

  constructor(lease?: Lease) {
    this.#lease = lease;
    this.ended = new Promise<void>((resolve) => (this.#markEnded = resolve));
    // A failure is tried again, and `assertLease` throws it once it matters.
    this.#renewals = lease && setInterval(() => void this.#renew().catch(() => {}), RENEWAL_MS).unref();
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
    await this.#lease?.release();
    this.#markEnded();
  }

  async #renew(): Promise<void> {
    const renewed = await this.#lease?.renew();
    if (renewed?.stoppedBy) this.stop(renewed.stoppedBy);
    if (renewed) return;
    const lost = new LeaseLost('Another process has taken over this task.');
    this.#stopping.abort(lost);
    throw lost;
  }
}
