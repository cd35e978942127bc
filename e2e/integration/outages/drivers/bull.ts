import Bull from 'bull';
import { CONCURRENCY, type Driver, ERROR } from './driver.ts';

/** A job's options, and the queue's `limiter`. */
export const bull: Driver<{ attempts?: number; limiter?: { max: number; duration: number } }> = {
  name: 'Bull 4',
  states: { retrying: 'delayed', failed: 'failed' },
  lagMs: 0,
  attempts: ({ attempts = 1 }) => attempts,
  stored: (client, queue, state) => client.zrange(`bull:${queue}:${state}`, 0, -1),

  async start({ connection, queues: [name], options: { limiter, ...jobOptions }, handle }) {
    const queue = new Bull(name, { redis: { ...connection }, limiter, defaultJobOptions: jobOptions });
    // A worker that is closed in the middle of a run reports its lost connection.
    queue.on('error', () => {});
    void queue.process(CONCURRENCY, async ({ id }) => {
      if ((await handle(name, `${id}`)) === 'failed') throw new Error(ERROR);
    });
    await queue.isReady();

    return {
      add: (_queue, ids) => Promise.all(ids.map((jobId) => queue.add({ customer: 'acme' }, { jobId }))),
      close: () => queue.close(),
    };
  },
};
