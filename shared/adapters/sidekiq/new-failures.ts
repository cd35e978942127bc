import type { Process } from './processes.ts';
import type { StoredFailure } from './count-pass.ts';

/** Workers' clocks differ a little, and so does the order in which their failures arrive. */
const SLACK_MS = 2000;
const LONGEST_LOOK_BACK_MS = 60_000;

/** Picks out the stored failures that no earlier look has met. Its times are on the workers' clocks. */
export class NewFailures {
  #since: number | undefined;
  readonly #seen = new Map<string, number>();

  /** The time after which failures are to be read. At first, that of the oldest runs that no counter has yet. */
  since(processes: Process[], now: number): number {
    const oldestBeat = Math.min(now, ...processes.map(({ beat }) => beat ?? now));
    this.#since = Math.max(this.#since ?? oldestBeat, oldestBeat - LONGEST_LOOK_BACK_MS);
    return this.#since;
  }

  pick<Each extends StoredFailure>(failures: Each[], now: number): Each[] {
    const toKey = ({ id, at }: StoredFailure) => `${id} ${at}`;
    const fresh = failures.filter((failure) => !this.#seen.has(toKey(failure)));
    let since = this.#since ?? 0;
    for (const failure of fresh) {
      this.#seen.set(toKey(failure), failure.at);
      since = Math.max(since, Math.min(failure.at, now) - SLACK_MS);
    }
    for (const [key, at] of this.#seen) if (at <= since) this.#seen.delete(key);
    this.#since = since;
    return fresh.sort((a, b) => a.at - b.at);
  }
}
