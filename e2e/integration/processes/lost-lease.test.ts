import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'vitest';
import { mcpPath } from '../../support/agent.ts';
import { clientOf } from '../../support/api.ts';
import { runCli, scrubbedEnvironment, startConsole } from '../../support/console.ts';
import { asynqDriver } from '../../support/drivers/asynq.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { sidekiqDriver } from '../../support/drivers/sidekiq.ts';
import { readJobKeys } from '../../support/keyspace.ts';
import { waitForEnd } from '../../support/operations.ts';
import { end, endWithUs } from '../../support/processes.ts';
import { startProxy } from '../../support/proxy.ts';
import { startRedis } from '../../support/redis.ts';
import { until } from '../../support/until.ts';

const JOBS = 500;
/** A woken console that was going to write would do so at once, and again with each batch. */
const WATCHED_MS = 2000;

const Sqlite = createRequire(import.meta.url)(
  Number.parseInt(process.versions.node) >= 22 ? 'better-sqlite3-13' : 'better-sqlite3',
);

/** Not in the middle of a commit: it would keep the file's lock, and nobody could close its entry. */
function freeze({ pid, dataDir }) {
  const files = ['ledger', 'leases'].map((name) =>
    new Sqlite(join(dataDir, `${name}.sqlite`)).exec('BEGIN IMMEDIATE'),
  );
  process.kill(pid, 'SIGSTOP');
  for (const file of files) file.close();
}

/** The built MCP server, with no client but an open input. */
function startMcp(redisUrl, dataDir) {
  const env = scrubbedEnvironment({ REDIS_URL: redisUrl, QUEUE_INSPECTOR_DATA_DIR: dataDir });
  const child = endWithUs(spawn(process.execPath, [mcpPath], { env }));
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (log += text));
  return { hasClosedEntry: () => log.includes('"status":"interrupted"'), close: () => end(child, 'SIGKILL') };
}

// Side by side, since each waits for a lease to run out.
test.concurrent.for([
  { when: 'between paced batches', driver: sidekiqDriver, ratePerSecond: 20 },
  { when: 'with the reply to a write on its way', driver: bullmqDriver, moment: 'reply' },
  { when: 'with a write on its way to Redis', driver: asynqDriver, moment: 'request' },
])(
  'a console that stands still $when writes nothing once its lease is lost',
  async ({ driver, ratePerSecond, moment }, { expect, onTestFinished }) => {
    const dataDir = mkdtempSync(join(tmpdir(), 'queue-inspector-lease-'));
    onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
    const redis = await startRedis();
    onTestFinished(() => redis.close());
    const proxy = await startProxy(redis);
    onTestFinished(() => proxy.close());
    await driver.add(redis.client, 'q', 'failed', jobsOf(JOBS));
    const original = await readJobKeys(redis.client);

    const mcp = startMcp(redis.url, dataDir);
    onTestFinished(() => mcp.close());
    const sweeper = await startConsole({ redisUrl: proxy.url, dataDir });
    onTestFinished(() => sweeper.close('SIGKILL'));
    const token = await sweeper.token('admin');
    const api = clientOf(sweeper, token);
    await until('the queue', async () => (await api.queues()).length > 0);
    const verify = async () => (await runCli(['audit', 'verify', '--data-dir', dataDir])).stdout;

    // The proxy holds the bytes of that moment until the console is woken.
    let release = () => {};
    const holdTraffic = () => {
      freeze(sweeper);
      return new Promise((resolve) => (release = resolve));
    };
    if (moment) proxy.arm({ write: 3, moment }, holdTraffic);
    const command = { queue: 'q', action: 'remove', state: driver.states.failed, all: true, ratePerSecond };
    // A frozen console cannot answer.
    const submitted = api.post('/operations', command).catch(() => {});
    if (!moment) {
      const { body } = await submitted;
      await until('a batch', async () => (await api.get(`/operations/${body.id}`)).body.counts.applied > 0);
      freeze(sweeper);
    }

    await until('the MCP server to close the entry', mcp.hasClosedEntry);
    const [jobsAtClose, chainAtClose] = [await readJobKeys(redis.client), await verify()];
    expect(jobsAtClose).not.toEqual(original);
    expect(chainAtClose).toContain('Intact: 1 entry');

    process.kill(sweeper.pid, 'SIGCONT');
    release();
    await until('the console to wake', () => api.get('/session').catch(() => false));
    await sleep(WATCHED_MS);
    expect(await readJobKeys(redis.client)).toEqual(jobsAtClose);
    expect(await verify()).toBe(chainAtClose);

    await sweeper.close('SIGKILL');
    const next = await startConsole({ redisUrl: redis.url, dataDir });
    onTestFinished(() => next.close());
    const nextApi = clientOf(next, token);
    const [entry] = (await nextApi.get('/audit')).body.entries;
    expect(entry.status).toBe('interrupted');
    expect(entry.counts.applied).toBeLessThan(JOBS);
    const undo = await nextApi.post(`/operations/${entry.id}/undo`, {});
    expect(await waitForEnd(nextApi, undo)).toMatchObject({ status: 'done' });
    expect(await readJobKeys(redis.client)).toEqual(original);
  },
);
