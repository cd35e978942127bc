import pLimit from 'p-limit';
import { z } from 'zod';
import type { JobError } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { luaList, Script } from '../redis/script.ts';
import { type Store, storedStates } from './keys.ts';
import { toVersion, MemberPlace } from './members.ts';
import { type Gap, SliceReply } from './walk.ts';

const ESTIMATED_PARTS = 100;
/** Telling a script of a queue's newest failure spares it the older ones, but Redis must decode all it is told. */
const MOST_TOLD = 100;

const StoredError = z
  .object({ id: z.string(), text: z.string(), state: z.enum(storedStates), place: MemberPlace })
  .transform(({ id, text, ...where }): JobError => ({ id, version: toVersion(where), error: text }));

/** One queue's part of a shared set. */
const QueueShare = z.object({
  count: z.number(),
  retrying: z.number(),
  /** 0 where none has failed. */
  failedAt: z.number(),
  /** Of that newest failure. */
  error: StoredError.optional(),
  /** When the first of its jobs is due. */
  dueAt: z.number().optional(),
});
export type QueueShare = z.infer<typeof QueueShare>;

/** `at` is on the clock of the worker that ran the job. */
const StoredFailure = z.object({
  queue: z.string(),
  id: z.string(),
  class: z.string().optional(),
  at: z.number(),
  error: StoredError.optional(),
});
export type StoredFailure = z.infer<typeof StoredFailure>;

const script = new Script(
  'sidekiq/count',
  SliceReply.extend({
    queues: luaList(QueueShare.extend({ queue: z.string() })),
    failures: luaList(StoredFailure),
    hasPassedAll: z.boolean(),
  }),
);

/** One pass over a set, which also collects the failures after `since`. */
export class CountPass {
  readonly queues = new Map<string, QueueShare>();
  readonly failures: StoredFailure[] = [];
  readonly startedAt: number;
  slices = 0;
  isComplete = false;
  readonly #redis: RedisConnection;
  readonly #store: Store;
  #rest: { from?: Gap; stride?: number; since?: number };

  constructor(redis: RedisConnection, store: Store, since?: number) {
    this.#redis = redis;
    this.#store = store;
    this.#rest = { since };
    this.startedAt = redis.clock.estimate;
  }

  /** Counts one slice. */
  async advance(): Promise<void> {
    const { key, state } = this.#store;
    const told = [...this.queues].slice(0, MOST_TOLD).map(([queue, { failedAt }]) => [queue, failedAt]);
    const args = { state, order: 'descending', failedAt: Object.fromEntries(told), ...this.#rest };
    const { queues, failures, next, stride } = await script.read(this.#redis, key, args);
    for (const { queue, count, retrying, failedAt, error, dueAt } of queues) {
      const share = this.queues.get(queue) ?? { count: 0, retrying: 0, failedAt: 0 };
      share.count += count;
      share.retrying += retrying;
      share.dueAt = dueAt ?? share.dueAt;
      if (failedAt > share.failedAt) [share.failedAt, share.error] = [failedAt, error ?? share.error];
      this.queues.set(queue, share);
    }
    this.failures.push(...failures);
    this.slices += 1;
    this.isComplete = !next;
    this.#rest = { ...this.#rest, from: next, stride };
  }
}

/** Each queue's share of a large set, from one slice of each of its equal parts. */
export async function estimateCounts(redis: RedisConnection, { key, state }: Store, size: number) {
  const estimates = new Map<string, number>();
  const readPart = (part: number) =>
    redis.scheduler.run('estimate', async () => {
      // At a random place within it, since queues may take turns in any rhythm.
      const from = { rank: Math.floor(((part + 0.9 * Math.random()) * size) / ESTIMATED_PARTS) };
      const { queues, walked } = await script.read(redis, key, {
        state,
        order: 'descending',
        failedAt: {},
        from,
      });
      for (const { queue, count } of queues)
        estimates.set(queue, (estimates.get(queue) ?? 0) + ((count / walked) * size) / ESTIMATED_PARTS);
    });
  // A few at a time, or a page would wait for the share behind them all.
  await pLimit(redis.scheduler.scriptsInFlight).map(Array.from({ length: ESTIMATED_PARTS }).keys(), readPart);
  return estimates;
}

/** `isComplete` where no other job of the set can have failed lately. */
export type Front = Pick<CountPass, 'queues' | 'failures' | 'isComplete'>;

/** One slice of a large set, from the end where its newest failures and its overdue jobs are. */
export async function readFront(
  redis: RedisConnection,
  { key, state, order }: Store,
  since: number,
): Promise<Front> {
  const args = { state, order, failedAt: {}, since, onlyFailures: true };
  const { queues, failures, hasPassedAll } = await script.read(redis, key, args);
  return {
    queues: new Map<string, QueueShare>(queues.map(({ queue, ...share }) => [queue, share])),
    failures,
    isComplete: hasPassedAll,
  };
}
