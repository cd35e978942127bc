import { backends } from '@queue-inspector/shared/backends';
import {
  InspectorError,
  type Operation,
  type QueueLabel,
  type Results,
} from '@queue-inspector/shared/contracts';
import { requireCapability } from '../../services/queues/capabilities.ts';
import { type Asking, SharedQueries, type LongQuery } from '../../services/tasks/shared-queries.ts';
import { everyQueue } from '../../services/permissions/scope.ts';
import type { QueueRegistry } from '../../services/queues/registry.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import type { Log } from '../../lib/log.ts';
import { HOUR, SECOND, waitAtMost } from '../../lib/time.ts';
import { appliedIds } from './applied.ts';
import { Follower, type FollowerParts, REST_FACTOR } from './follower.ts';
import { Tally } from './tally.ts';

const TICK_MS = 200;
const LONGEST_REST_MS = 2 * SECOND;
/** The others are taken up again when somebody asks. */
const MOST_FOLLOWED = 25;
const PATIENCE_MS = 24 * HOUR;
const RENEWAL_MS = 3 * SECOND;

interface Followed {
  follower: Follower;
  renewedAt: number;
  isKeepingUp?: boolean;
  isLooking?: boolean;
}

/** Follows retried jobs in the background, so that the evidence is read while it is there. */
export class Followers {
  readonly #parts: FollowerParts & { registry: QueueRegistry; log: Log };
  readonly #followed = new Map<string, Followed>();
  readonly #inquiries = new SharedQueries<Results>(SECOND);
  #ticker: NodeJS.Timeout | undefined;

  constructor(parts: FollowerParts & { registry: QueueRegistry; log: Log }) {
    this.#parts = parts;
  }

  /** For a retry that is about to write. */
  async begin(operation: string, queue: KnownQueue): Promise<Follower> {
    const tally = new Tally();
    const tracker = await requireCapability(queue, 'track')(queue.address, tally.open);
    const follower = new Follower({ operation, queue, tracker, tally }, this.#parts);
    this.#parts.store.claim(operation);
    follower.save();
    return this.#add(operation, follower);
  }

  resultsOf(id: string, asking: Asking): Promise<Results> {
    return this.#inquiries.ask(id, () => this.#inquire(this.#parts.audit.get(id)), asking);
  }

  /** Takes up the recent retries that a process left behind when it ended. */
  resumeAbandoned(): void {
    const { store, audit, registry } = this.#parts;
    for (const id of store.abandoned(Date.now() - PATIENCE_MS, MOST_FOLLOWED - this.#followed.size)) {
      // An outage shows on the overview, and the next call tries again.
      if (registry.known(audit.get(id).queue?.id ?? '')) this.resultsOf(id, {}).catch(() => {});
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#followed.keys()].map((operation) => this.#drop(operation)));
  }

  #inquire(operation: Operation): LongQuery<Results> {
    const { id, action, queue } = operation;
    if (action !== 'retry' || !queue)
      throw new InspectorError('invalid_request', 'Only a retry has results.');
    const find = async () => this.#followed.get(id)?.follower ?? this.#resume(operation, queue);
    let follower: Follower | undefined;

    async function* steps() {
      follower = await find();
      let isDone = !follower;
      const look = Promise.resolve(follower?.look()).finally(() => (isDone = true));
      while (await waitAtMost(TICK_MS, look).then(() => !isDone)) yield follower?.progress ?? 0;
      await look;
    }
    const stored = () => this.#parts.store.read(id)?.results ?? unchecked(operation, queue);
    return { steps: steps(), answer: () => follower?.results ?? stored() };
  }

  /** Undefined where the stored results are final, or another process keeps them up. */
  async #resume({ id: operation, at, status }: Operation, label: QueueLabel): Promise<Follower | undefined> {
    const { store, audit, registry } = this.#parts;
    if (status === 'running' || store.read(operation)?.results.isFinal) return undefined;
    const queue = await registry.get(label.id, everyQueue);
    if (!store.claim(operation)) return undefined;

    const { mark = { at }, ended, results: earlier = { trimmed: 0 } } = store.read(operation) ?? {};
    const tally = new Tally(ended);
    for (const id of appliedIds(audit, operation)) tally.open.set(id, 'pending');
    for (const id of store.endedJobs(operation)) tally.open.delete(id);
    const tracker = await requireCapability(queue, 'track')(queue.address, tally.open, mark);
    return this.#add(operation, new Follower({ operation, queue, tracker, tally, earlier }, this.#parts));
  }

  #add(operation: string, follower: Follower): Follower {
    const [oldest] = [...this.#followed].find(([, each]) => !each.follower.isRetrying) ?? [];
    if (oldest && this.#followed.size >= MOST_FOLLOWED) void this.#drop(oldest);
    this.#followed.set(operation, { follower, renewedAt: performance.now() });
    this.#ticker ??= setInterval(() => {
      for (const [id, followed] of this.#followed) void this.#tick(id, followed);
    }, TICK_MS).unref();
    return follower;
  }

  async #tick(operation: string, followed: Followed): Promise<void> {
    const { follower } = followed;
    const now = performance.now();
    const stillMs = now - follower.pace.changedAt;
    if (follower.results.isFinal || (stillMs > PATIENCE_MS && !follower.isRetrying))
      return this.#drop(operation);
    const restMs = Math.max(Math.min(stillMs / 10, LONGEST_REST_MS), REST_FACTOR * follower.pace.lookMs);

    const once = async (flag: 'isKeepingUp' | 'isLooking', work: () => Promise<void>) => {
      if (followed[flag]) return;
      followed[flag] = true;
      // An outage shows on the overview, and the next tick tries again.
      await work().catch(() => (follower.pace.lookedAt = performance.now()));
      followed[flag] = false;
    };
    await Promise.all([
      once('isKeepingUp', async () => {
        if (now - followed.renewedAt > RENEWAL_MS) {
          followed.renewedAt = now;
          if (!this.#parts.store.claim(operation) && !follower.isRetrying) return this.#drop(operation);
        }
        await follower.keepUp();
      }),
      now - follower.pace.lookedAt >= restMs && once('isLooking', () => follower.look()),
    ]);
  }

  /** Never rejects. */
  async #drop(operation: string): Promise<void> {
    const followed = this.#followed.get(operation);
    this.#followed.delete(operation);
    if (this.#followed.size === 0) {
      clearInterval(this.#ticker);
      this.#ticker = undefined;
    }
    try {
      await followed?.follower.close();
      followed?.follower.save();
      this.#parts.store.release(operation);
    } catch (error) {
      this.#parts.log.warn({ err: error, operation }, 'The results of a retry could not be stored');
    }
  }
}

function unchecked({ counts, at }: Operation, { backend }: QueueLabel): Results {
  const none = { succeeded: 0, failedAgain: 0, retrying: 0, discarded: 0, trimmed: 0, gone: 0, errors: [] };
  return {
    ...none,
    pending: counts.applied,
    goneMeans: backends[backend].goneMeans,
    isFinal: false,
    checkedAt: at,
  };
}
