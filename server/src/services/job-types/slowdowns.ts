import { backends } from '@queue-inspector/shared/backends';
import type { Queue, Slowdown, Snapshot } from '@queue-inspector/shared/contracts';
import { LRUCache } from 'lru-cache';
import { HOUR, MINUTE, SECOND } from '../../lib/time.ts';
import type { RunStore } from '../../storage/runs/run-store.ts';
import { toRedisTime } from '../queues/figures.ts';
import { describeType, isNamed } from '../runs/totals.ts';
import { readFigures } from './figures.ts';

const LOOK_BACK_MS = HOUR;
/** A type that has not run for this long is no longer slowing its queue. */
const CURRENT_MS = 5 * MINUTE;
const QUEUE_REST_MS = 10 * SECOND;
/** The checks take at most this share of the process's time, and this long at a stretch. */
const CHECKS = { share: 0.02, stretchMs: 100 };
/** A stretch also takes long when the process or its database stalls. */
const LONGEST_REST_MS = 10 * SECOND;

const isTimed = ({ backend }: Queue) => backends[backend].runs.durations === undefined;

/** Keeps, for each running queue, the job type that is slowing it down. */
export class Slowdowns {
  readonly #store: RunStore;
  readonly #found = new LRUCache<string, Slowdown>({ max: 1000, ttl: CURRENT_MS });
  /** A run is recorded some time after a sample has seen it. */
  readonly #ranLately = new LRUCache<string, true>({ max: 10_000, ttl: MINUTE });
  #checkedAt = new Map<string, number>();
  #restsUntil = 0;

  constructor(store: RunStore) {
    this.#store = store;
  }

  /** Its times are on the console's clock. */
  find(queueId: string): Slowdown | null {
    return this.#found.get(queueId) ?? null;
  }

  /** Checks the running queues that have waited longest for it. */
  async observe(snapshot: Snapshot): Promise<void> {
    const startedAt = performance.now();
    if (startedAt < this.#restsUntil) return;
    this.#restsUntil = Infinity;
    const checkedAt = ({ id }: Queue) => this.#checkedAt.get(id) ?? -QUEUE_REST_MS;
    for (const { id, rates } of snapshot.queues)
      if (rates.completed || rates.failed) this.#ranLately.set(id, true);
    const running = snapshot.queues.filter((queue) => isTimed(queue) && this.#ranLately.has(queue.id));
    this.#checkedAt = new Map(running.map((queue) => [queue.id, checkedAt(queue)]));
    try {
      for (const queue of running.sort((a, b) => checkedAt(a) - checkedAt(b))) {
        if (startedAt - checkedAt(queue) < QUEUE_REST_MS || performance.now() - startedAt > CHECKS.stretchMs)
          break;
        this.#checkedAt.set(queue.id, startedAt);
        const now = toRedisTime(snapshot, queue);
        this.#found.set(queue.id, await this.#check(queue, now, now - snapshot.sampledAt));
      }
    } finally {
      const now = performance.now();
      this.#restsUntil = Math.min(startedAt + (now - startedAt) / CHECKS.share, now + LONGEST_REST_MS);
    }
  }

  async #check({ id }: Queue, now: number, skew: number): Promise<Slowdown | undefined> {
    const [source] = await this.#store.listSources({ ids: [id] });
    if (!source) return undefined;
    const [first] = await this.#store.listSpans([source.no], { from: now - LOOK_BACK_MS, to: now });
    // A queue with a short record gets finer steps.
    const from = Math.max(now - LOOK_BACK_MS, first?.from_ms ?? 0);
    const { types } = await readFigures(this.#store.steps, source.no, { from, to: now });
    const [worst] = [...types]
      .flatMap(
        ([
          type,
          {
            slowdowns: { latest },
          },
        ]) =>
          isNamed(type) && latest?.to === null && latest.lastAt > now - CURRENT_MS ? { type, ...latest } : [],
      )
      .sort((a, b) => b.lostMs - a.lostMs);
    if (!worst) return undefined;
    const { type, beforeMs, afterMs } = worst;
    return { name: describeType(type).name, from: worst.from - skew, to: null, beforeMs, afterMs };
  }
}
