import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCli, startConsole } from '../support/console.ts';
import { startRedis } from '../support/redis.ts';
import { startProxy } from '../support/proxy.ts';
import { until } from '../support/until.ts';

/** The built console, behind a proxy to a Redis that loses nothing. Rounds share one, and so its ledger. */
export async function startStack() {
  const redis = await startRedis({ flags: ['--appendonly', 'yes', '--appendfsync', 'always'] });
  const proxy = await startProxy(redis);
  const dataDir = await mkdtemp(join(tmpdir(), 'queue-inspector-faults-'));
  const launch = () => startConsole({ redisUrl: proxy.url, dataDir });
  let running = await launch();
  const authorization = `Bearer ${await running.token('admin')}`;
  const queueIds = new Map();

  const request = (method, path, body) =>
    fetch(running.url + path, {
      method,
      redirect: 'manual',
      headers: { authorization, 'content-type': 'application/json' },
      ...(body && { body: JSON.stringify(body) }),
    });
  const ask = async (method, path, body) => (await request(method, `/api/v1${path}`, body)).json();
  const get = (path) => ask('GET', path);

  async function findQueue(name) {
    // A search by id looks for new queues at once.
    await get('/find?id=none');
    return (await get('/queues')).queues.find((queue) => queue.name === name)?.id;
  }

  return {
    redis,
    proxy,
    request,
    get,
    post: (path, body) => ask('POST', path, body),
    pid: () => running.pid,
    kill: () => running.close('SIGKILL'),
    relaunch: async () => void (running = await launch()),
    /** Rejects if the ledger is damaged. */
    verify: () => runCli(['audit', 'verify', '--data-dir', dataDir]),

    async queueId(name) {
      if (!queueIds.has(name)) queueIds.set(name, await until(`the queue ${name}`, () => findQueue(name)));
      return queueIds.get(name);
    },

    async close() {
      await running.close('SIGKILL');
      proxy.close();
      await redis.close();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
