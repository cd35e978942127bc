import type { QueueAddress, ReadCapabilities } from '../ports/index.ts';
import { retryResultReader } from '../redis/retry-results.ts';
import type { RedisConnection } from '../redis/connection.ts';
import type { RetryResult } from '../ports/index.ts';
import { pendingKey, toStateKey } from './keys.ts';
import { ARCHIVE_KEEPS } from './runs.ts';

const readRetryResults = retryResultReader('asynq');

async function readTotals(redis: RedisConnection, queue: QueueAddress) {
  const [[runs, failedRuns], archived] = await redis.send((client) =>
    Promise.all([
      client.mget(`${queue.identity}processed`, `${queue.identity}failed`),
      client.zcard(toStateKey(queue, 'archived').key),
    ]),
  );
  return { completed: Number(runs) - Number(failedRuns) || 0, isArchiveFull: archived >= ARCHIVE_KEEPS };
}

/** Asynq archives every failure, and counts a success as it deletes the task. So the count has to cover them all. */
export const tracking =
  (redis: RedisConnection): ReadCapabilities['track'] =>
  async (queue, followed, earlier) => {
    const mark = earlier ?? {
      at: await redis.clock.now(),
      completed: (await readTotals(redis, queue)).completed,
    };

    async function explain(vanished: string[]): Promise<RetryResult[]> {
      const { completed, isArchiveFull } = await readTotals(redis, queue);
      const ran = vanished.filter((id) => followed.get(id) !== 'failed');
      const unclaimed = Math.max(completed - (mark.completed ?? completed), 0);
      if (mark.completed !== undefined) mark.completed += Math.min(ran.length, unclaimed);
      const trimmed = isArchiveFull ? vanished.filter((id) => followed.get(id) === 'failed') : [];
      return [
        ...ran.map((id, index): RetryResult => ({
          id,
          status: index < unclaimed ? 'succeeded' : 'gone',
          isInferred: index < unclaimed,
          // A full archive can have dropped a task that failed since the last look.
          isAnonymous: ran.length > unclaimed || isArchiveFull,
        })),
        ...trimmed.map((id): RetryResult => ({ id, status: 'discarded' })),
      ];
    }

    return {
      mark,
      keepUp: () => Promise.resolve(),
      async *look(ids) {
        const vanished: string[] = [];
        for await (const reports of readRetryResults(redis, pendingKey(queue), ids)) {
          for (const { id, status } of reports) if (status === 'gone') vanished.push(id);
          yield reports.filter(({ status }) => status !== 'gone');
        }
        if (vanished.length > 0) yield await explain(vanished);
      },
    };
  };
