import { startChild } from '../harness/child.ts';
import { QUEUE } from '../harness/store.ts';
import { repeat } from '../harness/timing.ts';
import { requester } from './http.ts';

const POLL_MS = 5000;
const CONNECTIONS_OF_A_BROWSER = 6;

/** bull-board, driven by the requests that its own pages send. */
export async function startBullBoard(redis, store) {
  const server = await startChild(new URL('bull-board-server.mjs', import.meta.url), [
    redis.url,
    ...store.queues,
  ]);
  const send = requester(`${server.said}/api/queues`);
  const queues = async () => (await send('GET', '')).json().queues;

  async function page(number = 1, limit = 25) {
    const answer = await send(
      'GET',
      `?activeQueue=${QUEUE}&status=failed&page=${number}&jobsPerPage=${limit}`,
    );
    return { bytes: answer.bytes, jobs: answer.json().queues.find(({ name }) => name === QUEUE).jobs };
  }

  return {
    url: server.said,
    pid: server.pid,
    headers: {},
    close: server.close,
    ready: queues,
    countWaiting: async (name) => (await queues()).find((queue) => queue.name === name).counts.waiting,

    openViewer(stagger: number) {
      let updates = 0;
      const polling = repeat(POLL_MS, () => send('GET', '').then(() => (updates += 1)), stagger * POLL_MS);
      return { updates: () => updates, close: () => polling.stop() };
    },

    page,
    /** Marks the newest failures, and returns their place once `newer` more have failed. */
    bookmark: async (newer: number) => Math.floor(newer / 25) + 1,
    /** Its pages have a largest size. */
    async choose(count: number) {
      const ids: string[] = [];
      for (let number = 1; ids.length < count; number++)
        ids.push(...(await page(number, 50)).jobs.map(({ id }) => id));
      return ids.slice(0, count);
    },

    async retry(ids: string[]) {
      const pending = ids.values();
      const retryPending = async () => {
        for (const id of pending) await send('PUT', `/${QUEUE}/${id}/retry`);
      };
      await Promise.all(Array.from({ length: CONNECTIONS_OF_A_BROWSER }, retryPending));
    },

    retryAll: () => send('PUT', `/${QUEUE}/retry/failed`),
    clean: () => send('PUT', `/${QUEUE}/clean/failed`),
    drain: () => send('PUT', `/${QUEUE}/empty`),
  };
}
