import { libraries } from '../../../support/bullmq.ts';
import { CONCURRENCY, type Driver, ERROR } from './driver.ts';

const POSTPONED_MS = 500;
const LIMITED_MS = 50;

/** A job's options, and under `worker` the Worker's. */
type Options = { attempts?: number; worker?: object };

export const bullmq = (version): Driver<Options> => ({
  name: `BullMQ ${version}`,
  states: { retrying: 'delayed', failed: 'failed' },
  lagMs: 0,
  attempts: ({ attempts = 1 }) => attempts,
  stored: (client, queue, state) => client.zrange(`bull:${queue}:${state}`, 0, -1),

  async start({ connection, queues: [name], options: { worker: workerOptions, ...jobOptions }, handle }) {
    const { Queue, Worker, DelayedError } = libraries[version];

    async function run(job, token) {
      const outcome = await handle(name, job.id);
      if (outcome === 'failed') throw new Error(ERROR);
      if (outcome === 'postponed') {
        await job.moveToDelayed(Date.now() + POSTPONED_MS, token);
        throw new DelayedError();
      }
      if (outcome === 'limited') {
        await worker.rateLimit(LIMITED_MS);
        throw Worker.RateLimitError();
      }
    }

    const queue = new Queue(name, { connection, defaultJobOptions: jobOptions });
    const worker = new Worker(name, run, { connection, concurrency: CONCURRENCY, ...workerOptions });
    // A worker that is closed in the middle of a run reports its lost connection.
    for (const resource of [queue, worker]) resource.on('error', () => {});
    await Promise.all([queue.waitUntilReady(), worker.waitUntilReady()]);

    return {
      add: (_queue, ids) =>
        queue.addBulk(ids.map((jobId) => ({ name: 'charge', data: { customer: 'acme' }, opts: { jobId } }))),
      close: () => Promise.all([worker.close(true), queue.close()]),
      queue,
    };
  },
});
