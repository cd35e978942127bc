import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCli, startConsole } from '../support/console.ts';
import { startPostgres } from '../support/postgres.ts';
import { startRedis } from '../support/redis.ts';
import { startProxy } from '../support/proxy.ts';
import { until } from '../support/until.ts';

/**
 * The built console, behind a proxy to a Redis that loses nothing. Rounds share one, and so its ledger.
 * On PostgreSQL there are two replicas, which take requests in turn, and commands too.
 */
export async function startStack(store = 'sqlite') {
  const redis = await startRedis({ flags: ['--appendonly', 'yes', '--appendfsync', 'always'] });
  const proxy = await startProxy(redis);
  const dataDir = await mkdtemp(join(tmpdir(), 'queue-inspector-faults-'));
  const postgres = store === 'postgres' ? await startPostgres() : undefined;
  const database = await postgres?.createDatabase();
  const launch = () => startConsole({ redisUrl: proxy.url, dataDir, database });
  const replicas = await Promise.all(postgres ? [launch(), launch()] : [launch()]);
  const authorization = `Bearer ${await replicas[0].token('admin')}`;
  const queueIds = new Map();
  const turns = { GET: 0, POST: 0, DELETE: 0 };
  /** The replica that took the last command, and the one that a fault has struck. */
  let [acting, struck] = [0, -1];

  function request(method, path, body) {
    let chosen = ++turns[method] % replicas.length;
    if (chosen === struck) chosen = (chosen + 1) % replicas.length;
    if (method === 'POST') acting = chosen;
    return fetch(replicas[chosen].url + path, {
      method,
      redirect: 'manual',
      headers: { authorization, 'content-type': 'application/json' },
      ...(body && { body: JSON.stringify(body) }),
    });
  }
  const ask = async (method, path, body) => (await request(method, `/api/v1${path}`, body)).json();
  const get = (path) => ask('GET', path);

  async function findQueue(name) {
    // A search by id looks for new queues at once.
    await get('/find?id=none');
    return (await get('/queues')).queues.find((queue) => queue.name === name)?.id;
  }

  return {
    redis,
    postgres,
    proxy,
    request,
    get,
    post: (path, body) => ask('POST', path, body),
    pid: () => replicas[acting].pid,
    kill: () => replicas[(struck = acting)].close('SIGKILL'),
    freeze: () => void process.kill(replicas[(struck = acting)].pid, 'SIGSTOP'),
    thaw() {
      process.kill(replicas[struck].pid, 'SIGCONT');
      struck = -1;
    },
    async relaunch() {
      replicas[struck] = await launch();
      struck = -1;
    },
    /** Rejects if the ledger is damaged. */
    verify: () =>
      runCli(['audit', 'verify', ...(database ? ['--database', database] : ['--data-dir', dataDir])]),

    async queueId(name) {
      if (!queueIds.has(name)) queueIds.set(name, await until(`the queue ${name}`, () => findQueue(name)));
      return queueIds.get(name);
    },

    async close() {
      await Promise.all(replicas.map((replica) => replica.close('SIGKILL')));
      proxy.close();
      await Promise.all([redis.close(), postgres?.close()]);
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
