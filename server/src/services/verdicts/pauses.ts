import { clip } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import { type Operation, type QueueLabel, toStartTime } from '@queue-inspector/shared/contracts';
import type { HistoryStore } from '../../storage/history/history-store.ts';
import { everyQueue } from '../permissions/scope.ts';
import type { Audit } from '../ledger/audit.ts';
import { SECOND, waitAtMost } from '../../lib/time.ts';
import { formatAgo } from './wording.ts';

/** A sample that began before a pause can end after it. */
const OVERLAP_MS = 2 * SECOND;
const LOOKED_UP_FOR_MS = 10 * SECOND;
const LOOK_UP_WAIT_MS = SECOND / 2;

/** Says who paused a queue, where the ledger knows. */
export class Pauses {
  readonly #audit: Audit;
  readonly #history: HistoryStore;
  readonly #known = new Map<string, { runningAt?: number; pause?: Operation | null; lookedUpAt: number }>();

  constructor(audit: Audit, history: HistoryStore) {
    this.#audit = audit;
    this.#history = history;
  }

  noteRunning(queue: string, now: number): void {
    this.#known.set(queue, { runningAt: now, lookedUpAt: 0 });
  }

  async describe({ id: queue, backend }: QueueLabel, now: number): Promise<string> {
    // Where we cannot pause, we cannot tell either whether the workers heed the mark.
    if (backends[backend].unavailable.pause) return 'Marked as paused';
    const known = this.#known.get(queue) ?? { lookedUpAt: 0 };
    // Before the look-up, so that it cannot overwrite a later sample's note that the queue runs.
    this.#known.set(queue, known);
    if (now - known.lookedUpAt > LOOKED_UP_FOR_MS) {
      known.lookedUpAt = now;
      const lookUp = async () => {
        known.runningAt ??= await this.#findRunningAt(queue);
        known.pause = (await this.#findPause(queue, known.runningAt)) ?? null;
      };
      // The queue's figures must not wait for a store that is away.
      await waitAtMost(
        LOOK_UP_WAIT_MS,
        lookUp().catch(() => {}),
      );
    }

    if (known.pause === undefined) return 'Paused';
    if (!known.pause) return 'Paused; the ledger does not say by whom';
    const { actor, reason } = known.pause;
    return `Paused ${formatAgo(now - toStartTime(known.pause))} by ${actor.id}${reason ? `: ${clip(reason)}` : ''}`;
  }

  /** The operation that paused the queue, unless it has been resumed since. */
  async findInForce(queue: string): Promise<Operation | undefined> {
    return this.#findPause(queue, this.#known.get(queue)?.runningAt ?? (await this.#findRunningAt(queue)));
  }

  async isInForce({ id, queue, counts }: Operation): Promise<boolean> {
    return !!queue && counts.applied > 0 && (await this.findInForce(queue.id))?.id === id;
  }

  async #findRunningAt(queue: string): Promise<number> {
    return (await this.#history.findLastChangeAt(queue, ['paused', 'unknown'])) ?? 0;
  }

  /** A pause that the queue has run since is not the one in force: the application has paused it again. */
  async #findPause(queue: string, runningAt: number): Promise<Operation | undefined> {
    const latest = async (action: string) => {
      const { entries } = await this.#audit.list({ queue, action, limit: 20, scope: everyQueue });
      return entries
        .toSorted((a, b) => toStartTime(b) - toStartTime(a))
        .find(({ status, counts }) => status === 'running' || counts.applied > 0);
    };
    const pause = await latest('pause');
    const resume = pause && (await latest('resume'));
    const isInForce =
      pause &&
      (pause.finishedAt ?? Infinity) > runningAt - OVERLAP_MS &&
      toStartTime(pause) >= (resume ? toStartTime(resume) : 0);
    return isInForce ? pause : undefined;
  }
}
