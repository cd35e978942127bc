import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { clientOf, consoleForTest } from '../../support/api.ts';
import { runCli } from '../../support/console.ts';
import { drivers, jobsOf, MINUTE } from '../../support/drivers/index.ts';
import { postgresForFile, redisForFile, temporaryFolder } from '../../support/inspector.ts';
import { readJobKeys } from '../../support/keyspace.ts';
import { waitForEnd } from '../../support/operations.ts';
import { replay } from '../../support/recording.ts';
import { RECORDED_AT, setClock } from './clock.ts';

const redis = await redisForFile();
const postgres = await postgresForFile();
const stores = ['the folder', 'PostgreSQL'];
const fixtures = new URL('fixtures/', import.meta.url);

const finish = async (api, path, body = {}) => waitForEnd(api, await api.post(path, body));
const toCells = (line) => Object.fromEntries(line.split('\t').entries());
const allApplied = (count) => ({ status: 'done', counts: { applied: count, skipped: 0, unknown: 0 } });

describe.each(readdirSync(fixtures))('a data folder that commit %s wrote', (commit) => {
  const recorded = JSON.parse(readFileSync(new URL(`${commit}/recording.json`, fixtures), 'utf8'));

  function copyFolder() {
    const dataDir = temporaryFolder();
    cpSync(new URL(`${commit}/data`, fixtures), dataDir, { recursive: true });
    const env = setClock(RECORDED_AT + 20 * MINUTE);
    const run = async (line) =>
      (await runCli([...line.split(' '), '--data-dir', dataDir], env)).stdout.trim();
    return { dataDir, env, run };
  }

  async function upgrade(store = 'the folder') {
    await replay(redis.client, recorded);
    const { dataDir, env, run } = copyFolder();
    const database = store === 'PostgreSQL' ? await postgres.createDatabase() : undefined;
    if (database) {
      env.QUEUE_INSPECTOR_DATABASE_URL = database;
      await run('migrate');
    }
    const running = await consoleForTest({ redisUrl: redis.url, dataDir, env, database });
    const api = clientOf(running, recorded.tokens.admin);
    for (const { backend } of drivers) await api.queueId(`${backend}-billing`);
    await expect
      .poll(async () => (await api.get(`/operations/${recorded.killed}`)).body.status)
      .toBe('interrupted');
    return { running, api, run };
  }

  test('the commands find its chain, tokens and accounts before any console has opened it', async () => {
    const { run } = copyFolder();
    const { entries, head } = recorded.chain;
    expect(await run(`audit verify --head ${head}`)).toContain(`Intact: ${entries} entries.\nHead: ${head}`);
    // A line may have gained columns at its end.
    for (const [line, output] of Object.entries(recorded.printed))
      expect((await run(line)).split('\n').map(toCells)).toMatchObject(output.split('\n').map(toCells));
  });

  test.each(stores)(
    'in %s, its entries, outcomes and history read as they did, and its users are let in as they were',
    async (store) => {
      const { running, api } = await upgrade(store);
      // A later release may add fields.
      for (const [path, answer] of Object.entries(recorded.answers))
        expect((await api.get(path)).body, path).toMatchObject(answer);
      expect((await api.post('/operations', recorded.repeatable.command)).body.id).toBe(
        recorded.repeatable.id,
      );

      const { tokens, account } = recorded;
      const limited = await clientOf(running, tokens.limited).get('/session');
      expect(limited.body.user).toEqual({ id: 'grafana', role: 'viewer', queues: ['*-mail'] });
      expect((await clientOf(running, tokens.revoked).get('/session')).status).toBe(401);
      const onCall = { id: 'on-call', role: 'operator' };
      const signedIn = await clientOf(running).post('/session', account);
      expect(signedIn.body.user).toEqual(onCall);

      // A cookie is named after the folder's path, which this copy has changed.
      const cookie = recorded.cookie.replace(/^\w+/, signedIn.headers.get('set-cookie').split('=')[0]);
      expect((await clientOf(running).send('GET', '/session', undefined, { cookie })).body.user).toEqual(
        onCall,
      );
    },
  );

  test.each(stores)(
    'in %s, its unfinished sweeps can be continued, and undo puts every job back as it was',
    async (store) => {
      await replay(redis.client, { keys: recorded.beforeDeletions });
      const original = await readJobKeys(redis.client);
      await redis.client.flushall();
      const { api, run } = await upgrade(store);
      expect(await readJobKeys(redis.client)).not.toEqual(original);

      const unpaced = { ratePerSecond: 10_000 };
      for (const { removal, drain, stopped } of recorded.deletions) {
        expect(await finish(api, `/operations/${removal}/undo`)).toMatchObject(allApplied(2));
        expect(await finish(api, `/operations/${drain}/undo`)).toMatchObject(allApplied(3));
        expect(await finish(api, `/operations/${stopped}/continue`, unpaced)).toMatchObject(allApplied(5));
        expect(await finish(api, `/operations/${stopped}/undo`)).toMatchObject(allApplied(6));
      }
      expect(await finish(api, `/operations/${recorded.killed}/continue`, unpaced)).toMatchObject(
        allApplied(3),
      );
      expect(await finish(api, `/operations/${recorded.killed}/undo`)).toMatchObject(allApplied(4));

      expect(await readJobKeys(redis.client)).toEqual(original);
      expect(await run(`audit verify --head ${recorded.chain.head}`)).toContain(
        'The given head is in the chain.',
      );
    },
  );

  test('continuing takes only the jobs that were counted then', async () => {
    const { api } = await upgrade();
    for (const driver of drivers) {
      const queue = `${driver.backend}-billing`;
      // It is dated before the count, so only the stored set tells it from the counted jobs.
      await driver.add(
        redis.client,
        queue,
        'failed',
        jobsOf(1, { name: 'uncounted', endingAt: RECORDED_AT }),
      );
      const { stopped } = recorded.deletions.find(({ backend }) => backend === driver.backend);
      await finish(api, `/operations/${stopped}/continue`, { ratePerSecond: 10_000 });
      const { body } = await api.get(`/queues/${queue}/jobs?state=${driver.states.failed}`);
      expect(body.jobs.map(({ id }) => id)).toEqual(['uncounted-0']);
    }
  });
});
