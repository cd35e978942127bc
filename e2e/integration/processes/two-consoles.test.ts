import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { signedInClient } from '../../support/api.ts';
import { runCli, startConsole } from '../../support/console.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { sidekiqDriver } from '../../support/drivers/sidekiq.ts';
import { idsOf } from '../../support/inspector.ts';
import { waitForEnd } from '../../support/operations.ts';
import { startRedis } from '../../support/redis.ts';
import { until } from '../../support/until.ts';

const JOBS = 40;
const ROUNDS = 5;

const redis = await startRedis();
await addJobs('failed', 'first');
const dataDir = mkdtempSync(join(tmpdir(), 'queue-inspector-consoles-'));
const consoles = await Promise.all([1, 2].map(() => startConsole({ redisUrl: redis.url, dataDir })));
const dana = await signedInClient(consoles[0], 'operator', 'dana');
const lee = await signedInClient(consoles[1], 'operator', 'lee');
for (const api of [dana, lee]) await until('the queue', async () => (await api.queues()).length > 0);

afterAll(async () => {
  await Promise.all(consoles.map(({ close }) => close()));
  await redis.close();
  rmSync(dataDir, { recursive: true, force: true });
});

async function addJobs(role, name) {
  await redis.client.del('dead', 'queue:q');
  const jobs = jobsOf(JOBS, { name });
  await sidekiqDriver.add(redis.client, 'q', role, jobs);
  return idsOf(jobs).sort();
}

/** Returns once its first job is done; the rest would take minutes. */
async function beginSlowSweep(action) {
  const command = { queue: 'q', action, state: 'dead', all: true, ratePerSecond: 0.2 };
  const sweep = await dana.post('/operations', command);
  await until(
    'a batch',
    async () => (await dana.get(`/operations/${sweep.body.id}`)).body.counts.applied > 0,
  );
  return sweep;
}

/** Sends one request to both consoles at once. Returns the operation of the one that was let in. */
async function race(path, body) {
  const answers = await Promise.all([dana, lee].map((api) => api.post(path, body)));
  const [winner, loser] = answers.toSorted((a, b) => a.status - b.status);
  expect(loser).toMatchObject({ status: 409, body: { error: { code: 'conflict' } } });
  return waitForEnd(dana, winner);
}

/** Takes jobs as a worker does while `work` goes on, so that a second copy finds the first gone. */
async function runJobsDuring(work) {
  const ran: string[] = [];
  let isWorking = true;
  const worked = work().finally(() => (isWorking = false));
  worked.catch(() => {});
  for (let isLast = false; !isLast;) {
    isLast = !isWorking;
    for (let job; (job = await redis.client.rpop('queue:q'));) ran.push(JSON.parse(job).jid);
  }
  await worked;
  return ran.sort();
}

test('of two consoles asked for the same undo, one is let in, and each job runs once', async () => {
  for (let round = 1; round <= ROUNDS; round++) {
    const ids = await addJobs('waiting', `undo-${round}`);
    const drain = await waitForEnd(dana, await dana.post('/operations', { queue: 'q', action: 'drain' }));
    expect(drain.counts.applied).toBe(JOBS);

    const ran = await runJobsDuring(async () => {
      const undo = await race(`/operations/${drain.id}/undo`, { includeUnknown: true });
      expect(undo).toMatchObject({ status: 'done', counts: { applied: JOBS } });
    });
    expect(ran).toEqual(ids);
  }
});

test('of two consoles asked to continue the same retry, one is let in, and each job runs once', async () => {
  for (let round = 1; round <= ROUNDS; round++) {
    const ids = await addJobs('failed', `continue-${round}`);
    const sweep = await beginSlowSweep('retry');
    await dana.post(`/operations/${sweep.body.id}/stop`);
    const { id, counts } = await waitForEnd(dana, sweep);

    const ran = await runJobsDuring(async () => {
      const rest = await race(`/operations/${id}/continue`, { ratePerSecond: 10_000 });
      expect(rest).toMatchObject({ status: 'done', counts: { applied: JOBS - counts.applied, skipped: 0 } });
    });
    expect(ran).toEqual(ids);
  }
});

test('Stop sent to one console ends the sweep that the other runs, and the entry names who sent it', async () => {
  await addJobs('failed', 'stop');
  const sweep = await beginSlowSweep('remove');

  expect((await lee.post(`/operations/${sweep.body.id}/stop`)).status).toBe(200);
  const stopped = await waitForEnd(dana, sweep);
  expect(stopped).toMatchObject({ status: 'stopped', actor: { id: 'dana' }, stoppedBy: { id: 'lee' } });
  expect(stopped.counts.applied).toBeLessThan(JOBS);
  expect(await redis.client.zcard('dead')).toBe(JOBS - stopped.counts.applied);
  expect((await runCli(['audit', 'verify', '--data-dir', dataDir])).stdout).toContain('Intact');
});
