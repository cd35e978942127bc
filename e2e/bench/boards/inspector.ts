import assert from 'node:assert/strict';
import { get } from 'node:http';
import { limits } from '@queue-inspector/shared/contracts';
import { startConsole } from '../../support/console.ts';
import { QUEUE } from '../harness/store.ts';
import { until } from '../harness/timing.ts';
import { requester } from './http.ts';

const ARRIVALS_SPREAD_MS = 2000;
/** What bull-board's Clean uses. */
const GRACE_MS = 5000;

/** Our built console with its default settings, driven through its API with a token. */
export async function startInspector(redis, store, env?) {
  const { url, pid, dataDir, token, close } = await startConsole({
    redisUrl: redis.url,
    env,
    dataDir: env?.QUEUE_INSPECTOR_DATA_DIR,
    database: env?.QUEUE_INSPECTOR_DATABASE_URL || undefined,
  });
  const headers = { authorization: `Bearer ${await token('admin')}` };
  const send = requester(`${url}/api/v1`, headers);
  const read = async (path: string) => (await send('GET', path)).json();
  const post = async (path: string, body) => (await send('POST', path, body)).json();
  const find = async (name: string) => (await read('/queues')).queues.find((found) => found.name === name);
  const state = store.states.failed;
  let queue: string;

  async function hasFoundAll() {
    const { connections, queues } = await read('/queues');
    return queues.length >= store.queues.size && !connections[0].discovering;
  }

  /** Follows an operation or a scan until it has ended well. */
  async function finish(path: string, started) {
    let latest = started;
    const hasEnded = async () => (latest = await read(`${path}/${started.id}`)).status !== 'running';
    if (started.status === 'running') await until(hasEnded);
    assert.equal(latest.status, 'done', latest.error?.message);
    return latest;
  }

  const operate = async (command) => finish('/operations', await post('/operations', { queue, ...command }));

  /** Counts and then confirms, as the dialog does. */
  async function sweep(command) {
    const startedAt = performance.now();
    const { before, count } = await post('/operations/preview', { queue, ...command });
    const countingMs = performance.now() - startedAt;
    const operation = await operate({ ...command, before });
    assert.equal(operation.counts.applied, count);
    return { ...operation, countingMs };
  }

  async function page(cursor = '', limit = 25) {
    const answer = await send('GET', `/queues/${queue}/jobs?state=${state}&cursor=${cursor}&limit=${limit}`);
    return { bytes: answer.bytes, ...answer.json() };
  }

  return {
    url,
    pid,
    dataDir,
    headers,
    close,
    read,
    post,

    async ready() {
      await until(hasFoundAll);
      queue = (await find(QUEUE))?.id;
    },

    countWaiting: async (name) => (await find(name)).counts.waiting,

    openViewer(stagger: number) {
      let updates = 0;
      let request;
      // Not parsed: 500 viewers' work would take the cores from the server. A dropped stream shows in the count.
      const count = (chunk: Buffer) => (updates += Number(chunk.includes('event: delta')));
      const connect = () => {
        request = get(`${url}/api/v1/stream`, { headers }, (stream) => stream.on('data', count));
        request.on('error', () => {});
      };
      const arrival = setTimeout(connect, stagger * ARRIVALS_SPREAD_MS);
      return {
        updates: () => updates,
        async close() {
          clearTimeout(arrival);
          request?.destroy();
        },
      };
    },

    sweep,
    page,
    bookmark: async () => (await page()).cursor,

    async choose(count: number) {
      const refs: string[] = [];
      for (let cursor = ''; refs.length < count;) {
        const { jobs, nextCursor } = await page(cursor, Math.min(count - refs.length, limits.maxPageSize));
        refs.push(...jobs.map(({ ref }) => ref));
        cursor = nextCursor;
      }
      return refs;
    },

    retry: (refs: string[]) => operate({ action: 'retry', state, refs }),
    retryAll: () => sweep({ action: 'retry', state, all: true }),
    clean: (keepCopy: boolean) => sweep({ action: 'clean', state, graceMs: GRACE_MS, keepCopy }),
    drain: (keepCopy: boolean) => sweep({ action: 'drain', keepCopy }),
    countCopies: async ({ id }) => (await read(`/operations/${id}/follow-ups`)).undo?.count ?? 0,
    startScan: (request) => post('/scans', { queue, ...request }),
    finishScan: (scan) => finish('/scans', scan),
  };
}
