import { expect } from '@playwright/test';
import * as bullmq4 from 'bullmq4';
import * as bullmq5 from 'bullmq5';
import * as bullmq6 from 'bullmq6';

const libraries = { 4: bullmq4, 5: bullmq5, 6: bullmq6 };

export const idsFrom = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => `job-${first + index}`);

export type App = ReturnType<typeof createApp>;

/** The application whose queues are inspected: real BullMQ producers and workers. */
export function createApp(connection) {
  const open = [];
  const keep = (client) => {
    // Some tests stop Redis on purpose.
    client.on('error', () => {});
    open.push(client);
    return client;
  };

  function queue(name: string, { version = 6, prefix = 'bull' } = {}) {
    const { Queue, Worker } = libraries[version];
    const bull = keep(new Queue(name, { connection, prefix }));
    const work = (handler, options = {}) =>
      keep(new Worker(name, handler, { connection, prefix, ...options }));
    const add = (ids: string[], { name = 'deliver', data = null, ...opts } = {}) =>
      bull.addBulk(ids.map((jobId) => ({ name, data: data ?? { to: jobId }, opts: { ...opts, jobId } })));

    /** Adds jobs and has a worker fail them, in order. */
    async function fail(ids: string[], { error = 'HTTP 500 from the endpoint', ...job } = {}) {
      const expected = (await bull.getFailedCount()) + ids.length;
      await add(ids, job);
      const worker = work(() => Promise.reject(new Error(error)));
      await expect.poll(() => bull.getFailedCount(), { intervals: [25] }).toBe(expected);
      await worker.close();
    }

    return { bull, add, work, fail };
  }

  return { queue, close: () => Promise.all(open.map((client) => client.close(true))) };
}
