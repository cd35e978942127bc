import { clip } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import type { Operation, QueueLabel } from '@queue-inspector/shared/contracts';
import type { History } from '../history/history.ts';
import type { Audit } from '../ledger/audit.ts';
import { SECOND } from '../../lib/time.ts';
import { formatAgo } from './wording.ts';

/** A sample that began before a pause can end after it. */
const OVERLAP_MS = 2 * SECOND;
const LOOKED_UP_FOR_MS = 10 * SECOND;

/** Says who paused a queue, where the ledger knows. */
export class Pauses {
  readonly #audit: Audit;
  readonly #history: History;
  readonly #known = new Map<string, { runningAt: number; pause?: Operation; lookedUpAt: number }>();

  constructor(audit: Audit, history: History) {
    this.#audit = audit;
    this.#history = history;
  }

  noteRunning(queue: string, now: number): void {
    this.#known.set(queue, { runningAt: now, lookedUpAt: 0 });
  }

  describe({ id: queue, backend }: QueueLabel, now: number): string {
    // Where we cannot pause, we cannot tell either whether the workers heed the mark.
    if (backends[backend].unavailable.pause) return 'Marked as paused';
    let known = this.#known.get(queue) ?? { runningAt: this.#history.lastRunningAt(queue), lookedUpAt: 0 };
    if (now - known.lookedUpAt > LOOKED_UP_FOR_MS)
      known = { ...known, pause: this.#pauseSince(queue, known.runningAt), lookedUpAt: now };
    this.#known.set(queue, known);

    if (!known.pause) return 'Paused; the ledger does not say by whom';
    const { at, actor, reason } = known.pause;
    return `Paused ${formatAgo(now - at)} by ${actor.id}${reason ? `: ${clip(reason)}` : ''}`;
  }

  /** A pause that the queue has run since is not the one in force: the application has paused it again. */
  #pauseSince(queue: string, runningAt: number): Operation | undefined {
    const latest = (action: string) =>
      this.#audit
        .list({ queue, action, limit: 20 })
        .entries.find(({ status, counts }) => status === 'running' || counts.applied > 0);
    const pause = latest('pause');
    const isInForce =
      pause &&
      (pause.finishedAt ?? Infinity) > runningAt - OVERLAP_MS &&
      pause.at >= (latest('resume')?.at ?? 0);
    return isInForce ? pause : undefined;
  }
}
