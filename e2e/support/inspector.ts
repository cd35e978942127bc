import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterAll, beforeEach, expect, onTestFinished } from 'vitest';
import { loadSettings } from '../../server/src/config/settings.ts';
import { createInspector } from '../../server/src/index.ts';
import { databaseFor, startPostgres } from './postgres.ts';
import { startRedis } from './redis.ts';

/** A Redis for one test file, empty at the start of each test. */
export async function redisForFile() {
  const redis = await startRedis();
  beforeEach(() => redis.client.flushall());
  afterAll(() => redis.close());
  return redis;
}

export async function postgresForFile() {
  const postgres = await startPostgres();
  afterAll(() => postgres.close());
  return postgres;
}

export function temporaryFolder(onEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'queue-inspector-test-'));
  onEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const admin = { id: 'admin', role: 'admin', ip: '127.0.0.1', via: 'api' };

/** The product's core in this process, addressed by queue name. By default it closes with the test. */
export function openInspector(redis, flags = {}, onEnd = onTestFinished) {
  const { dataDir = temporaryFolder(onEnd) } = flags;
  const settings = loadSettings({ redis: redis.url, dataDir, database: databaseFor(dataDir), ...flags }, {});
  const errors = [];
  const log = { info() {}, warn() {}, error: ({ err }) => errors.push(err) };
  const core = createInspector(settings, log);
  // The extra turn lets the first recovery end.
  const started = core.start().then(() => nextTurn());
  onEnd(async () => {
    await started;
    await core.close();
    expect(errors.filter((error) => error.code !== 'ledger_unavailable')).toEqual([]);
  });

  async function queues() {
    await Promise.all(core.registry.connections.map((connection) => connection.discover()));
    core.sampler.noteChange();
    return (await core.sampler.current(admin)).queues;
  }

  const queue = async (name) => (await queues()).find((found) => found.name === name);
  const idOf = async (name) =>
    core.registry.queues.find(({ label }) => label.name === name)?.label.id ?? (await queue(name)).id;

  const start = async (name, command, caller = admin) =>
    core.commands.submit(caller, { ...command, queue: command.queue ?? (await idOf(name)) });

  const finished = ({ id }) => core.commands.waitForEnd(admin, id);

  const page = async (name, state, cursor, limit = 25) =>
    core.jobs.page(admin, await idOf(name), { state, cursor, limit });

  return {
    core,
    dataDir: settings.dataDir,
    queues,
    queue,
    page,
    start,
    finished,
    act: async (name, command, caller = admin) => finished(await start(name, command, caller)),
    preview: async (name, command) => core.commands.preview(admin, { queue: await idOf(name), ...command }),
    /** Of every queue, if no name is given. */
    async scan(name, request) {
      const scan = await core.scans.start({ queue: name ? await idOf(name) : undefined, ...request }, admin);
      await scan.ended();
      return scan;
    },
    detail: async (name, id) => core.jobs.detail(admin, await idOf(name), { id }),
    outcomes: async ({ id }, query = {}) =>
      (await core.audit.outcomes(id, { scope: admin, limit: 200, ...query })).jobs,
    operation: (id) => started.then(() => core.audit.get(id, admin)),
    audit: (query) => started.then(() => core.audit.list({ scope: admin, ...query })),
    followUps: (id) => started.then(() => core.commands.readFollowUps(admin, id)),
    payloads: (id) => core.audit.readPayloads(id, admin),
    results: (id) => core.retryResults.read(admin, id, {}),
    stop: (id) => core.commands.stop(admin, id),

    /** Every row from `cursor` on. */
    async rows(name, state, cursor, limit = 200) {
      const rows = [];
      do {
        const { jobs, nextCursor } = await page(name, state, cursor, limit);
        rows.push(...jobs);
        cursor = nextCursor;
      } while (cursor);
      return rows;
    },
  };
}

export const idsOf = (rows) => rows.map(({ id }) => id);
