import type { ReadCapabilities } from '../ports/index.ts';
import { retryResultReader } from '../redis/retry-results.ts';
import type { RedisConnection } from '../redis/connection.ts';
import type { RetryResult } from '../ports/index.ts';
import { EventStream } from './events.ts';
import { metaKey } from './keys.ts';

/** Twice what a stream keeps by default. */
const MOST_ENTRIES = 20_000;
/** So few jobs are looked at so often that the stream need not be read until one vanishes. */
const FEW_JOBS = 200;

const readRetryResults = retryResultReader('bullmq');

/** The `events` stream says how each job ended, also where `removeOnComplete` or `removeOnFail` has deleted it. */
export const tracking =
  (redis: RedisConnection): ReadCapabilities['track'] =>
  async (queue, followed, earlier) => {
    const mark = earlier ?? { at: Math.floor(await redis.clock.exactly()) };
    const stream = new EventStream(redis, queue, `${mark.at - 1}-0`);
    const endings = new Map<string, RetryResult>();
    let reading = Promise.resolve();

    async function readEndings(): Promise<void> {
      let spent = 0;
      const batch = await stream.read((cost) => (spent += cost) < MOST_ENTRIES);
      for (const { name, jobId: id, prev, error } of batch?.events ?? []) {
        // A job that is added later under the same id is another job.
        if (!followed.has(id) || endings.get(id)?.status === 'succeeded') continue;
        if (name === 'completed') endings.set(id, { id, status: 'succeeded' });
        else if (name === 'failed') endings.set(id, { id, status: 'discarded', error });
        else if (name === 'removed' || name === 'active' || prev === 'failed') endings.delete(id);
      }
    }

    const readInTurn = () => (reading = reading.then(readEndings, readEndings));

    return {
      mark,
      keepUp: async () => (followed.size > FEW_JOBS ? readInTurn() : undefined),
      async *look(ids) {
        for await (const reports of readRetryResults(redis, metaKey(queue), ids)) {
          if (reports.some(({ id, status }) => status === 'gone' && endings.get(id)?.status !== 'succeeded'))
            await readInTurn();
          const explained = reports.map(
            (report) => (report.status === 'gone' && endings.get(report.id)) || report,
          );
          for (const { id, status } of explained)
            if (status === 'succeeded' || status === 'discarded') endings.delete(id);
          yield explained;
        }
      },
    };
  };
