import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { JobError, QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { readAll } from '../redis/read-all.ts';
import { Script } from '../redis/script.ts';
import { Stretch } from '../redis/walk.ts';
import { metaKey } from './keys.ts';

/** Lets a count of some thousands end within the sample that began it. */
const WAIT_MS = 50;

const Slice = Stretch.extend({
  count: z.number(),
  failure: z.object({ id: z.string(), error: z.string() }).optional(),
});
const script = new Script('bullmq/retrying', Slice);

export interface Retrying {
  count: number;
  failure?: JobError;
}

/** Counts, in the background, the jobs of a large `delayed` set that are between attempts. */
export class RetryingCounter {
  readonly #redis: RedisConnection;
  readonly #queue: QueueAddress;
  #last: (Retrying & { size: number; failedAt: number | null }) | undefined;
  #counting: Promise<void> | undefined;

  constructor(redis: RedisConnection, queue: QueueAddress) {
    this.#redis = redis;
    this.#queue = queue;
  }

  /** The last whole count, or undefined until there is one. `failedAt` is null where failures go unseen. */
  async read(size: number, failedAt: number | null): Promise<Retrying | undefined> {
    const last = this.#last;
    const mayHaveChanged = failedAt === null || (last?.count ?? 0) > 0;
    if (!this.#counting && (last?.failedAt !== failedAt || (mayHaveChanged && last.size !== size))) {
      this.#counting = this.#count(size, failedAt)
        // The sample reports an outage, and the next one counts again.
        .catch(() => (this.#last = undefined))
        .then(() => (this.#counting = undefined));
      await Promise.race([this.#counting, sleep(WAIT_MS, undefined, { ref: false })]);
    }
    return this.#last && { count: Math.min(this.#last.count, size), failure: this.#last.failure };
  }

  /** For a count that the sample has made itself, while the set is small. */
  note(retrying: Retrying, size: number, failedAt: number | null): void {
    this.#last = { ...retrying, size, failedAt };
  }

  async #count(size: number, failedAt: number | null): Promise<void> {
    const { scheduler } = this.#redis;
    const total: Retrying = { count: 0 };
    const slices = readAll<z.infer<typeof Slice>>((last) =>
      scheduler.run('retrying-count', async () => {
        const slice = await script.read(this.#redis, metaKey(this.#queue), { from: last?.next });
        scheduler.spend('retrying-count', slice.walked);
        return slice;
      }),
    );
    for await (const { count, failure } of slices) {
      total.count += count;
      total.failure ??= failure;
    }
    this.note(total, size, failedAt);
  }
}
