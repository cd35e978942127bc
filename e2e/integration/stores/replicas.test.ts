import { afterAll, expect, test } from 'vitest';
import { startAlertReceiver } from '../../support/alert-receiver.ts';
import { clientOf } from '../../support/api.ts';
import { openApp } from '../../support/bullmq.ts';
import { runCli, startConsole } from '../../support/console.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { postgresForFile } from '../../support/inspector.ts';
import { waitForEnd } from '../../support/operations.ts';
import { query } from '../../support/postgres.ts';
import { startRedis } from '../../support/redis.ts';
import { until } from '../../support/until.ts';

const [postgres, redis, slack] = await Promise.all([postgresForFile(), startRedis(), startAlertReceiver()]);
const database = await postgres.createDatabase();
const replicas = await Promise.all(
  [1, 2].map(() =>
    startConsole({ redisUrl: redis.url, database, env: { QUEUE_INSPECTOR_WEBHOOK_URL: slack.url } }),
  ),
);
const token = await replicas[0].token('operator', 'dana');
const [one, other] = replicas.map((replica) => clientOf(replica, token));

afterAll(async () => {
  await Promise.all(replicas.map(({ close }) => close('SIGKILL')));
  slack.close();
  await redis.close();
});

const fail = (queue, count, job = {}) => bullmqDriver.add(redis.client, queue, 'failed', jobsOf(count, job));
const patiently = { timeout: 60_000 };

test('a link that one has printed opens a session on the other, which the first takes too', async () => {
  const link = (await replicas[0].signInLink()).replace(replicas[0].url, replicas[1].url);
  const cookie = (await fetch(link, { redirect: 'manual' })).headers.getSetCookie()[0].split(';')[0];
  const session = await clientOf(replicas[0]).send('GET', '/session', undefined, { cookie });
  expect(session.body.user.role).toBe('admin');
});

test('a scan and a preview of one are read and confirmed on the other', async () => {
  await fail('mail', 30, { name: 'slow', error: 'Timed out' });
  await fail('mail', 12, { name: 'bad', error: 'No such address' });
  const { id: scan } = (await one.post('/scans', { queue: 'mail', failing: true })).body;
  await expect.poll(async () => (await other.get(`/scans/${scan}`)).body.status).toBe('done');
  const cause = (await other.get(`/scans/${scan}/causes`)).body.causes[1].id;
  for (const path of ['', '/causes', '/found', `/jobs?cause=${cause}&limit=5`, `/breakdown?cause=${cause}`]) {
    const [ours, theirs] = [await one.get(`/scans/${scan}${path}`), await other.get(`/scans/${scan}${path}`)];
    expect([theirs.status, theirs.body], path).toEqual([200, ours.body]);
  }

  const command = { action: 'remove', scan, cause };
  const { before, count } = (await other.post('/operations/preview', command)).body;
  const removal = await waitForEnd(other, await one.post('/operations', { ...command, before }));
  expect([count, removal.counts.applied]).toEqual([12, 12]);
  expect(await redis.client.zrange('bull:mail:failed', 0, -1)).toEqual(
    jobsOf(30, { name: 'slow' }).map(({ id }) => id),
  );
  expect(await waitForEnd(one, await other.post(`/operations/${removal.id}/undo`))).toMatchObject({
    counts: { applied: 12 },
  });
});

test('a scan that runs on one is stopped from the other', async () => {
  await fail('long', 5);
  await one.queueId('long');
  redis.freeze();
  const { id, status } = (await one.post('/scans', { queue: 'long' })).body;
  const stopping = await other.post(`/scans/${id}/stop`).finally(redis.thaw);
  expect([status, stopping.status]).toEqual(['running', 200]);
  await expect.poll(async () => (await other.get(`/scans/${id}`)).body.status).toBe('stopped');
});

test('a sweep that one runs is watched, stopped and continued from the other', async () => {
  await fail('billing', 20);
  const command = { queue: 'billing', action: 'remove', state: 'failed', all: true, ratePerSecond: 0.2 };
  const { id } = (await one.post('/operations', command)).body;
  await until('a batch', async () => (await other.get(`/operations/${id}`)).body.counts.applied > 0);
  const stopped = await waitForEnd(other, await other.post(`/operations/${id}/stop`));
  expect(stopped).toMatchObject({ status: 'stopped', stoppedBy: { id: 'dana' } });

  const rest = await waitForEnd(one, await other.post(`/operations/${id}/continue`, { ratePerSecond: 1000 }));
  expect(stopped.counts.applied + rest.counts.applied).toBe(20);
});

test('an outage is recorded once and alerted once, and either replica has its latest run', async () => {
  const app = await openApp(redis, 'push');
  await Promise.all([one, other].map((api) => api.queueId('push')));
  await Promise.all([one.watch(), other.watch()]);
  for (const [at, api] of [one, other, one, other].entries()) {
    await app.add(`job-${at}`, {}, { removeOnFail: true });
    await app.failNext('The gateway is down');
    expect((await api.get(`/find?id=job-${at}`)).body.trails).toHaveLength(1);
  }
  const told = () => slack.taken.filter(({ text }) => text.includes('`push`'));
  await expect.poll(told, patiently).toHaveLength(1);

  const rows = (text) =>
    query(
      database,
      `select * from queue_inspector.queues, queue_inspector.${text} and queue = no and label like '%push%'`,
    );
  expect(await rows("verdicts where kind = 'failing'")).toHaveLength(1);
  // A console stores a sample at most every four seconds.
  expect(await rows('points where tier = 0 and samples > 3')).toEqual([]);
  expect(told()).toHaveLength(1);
});

test('many queues are paused as one operation', async () => {
  const queues = Array.from({ length: 40 }, (_, at) => `many-${at}`);
  for (const queue of queues) await fail(queue, 1);
  const pause = await waitForEnd(other, await one.post('/operations', { action: 'pause', queues }));
  expect(pause).toMatchObject({ status: 'done', counts: { applied: 40 } });
});

test('a retry that an outage of the database cuts short still gets its final results', async () => {
  await fail('orders', 30);
  const command = { queue: 'orders', action: 'retry', state: 'failed', all: true, ratePerSecond: 4 };
  const { id } = (await one.post('/operations', command)).body;
  await postgres.kill();
  await until('the sweep to end', () => replicas[0].output().includes('left to recovery'));
  await postgres.start();
  while (await redis.client.llen('bull:orders:wait')) await bullmqDriver.takeNext(redis.client, 'orders');
  await expect
    .poll(async () => (await one.get(`/operations/${id}/results`)).body.isFinal, patiently)
    .toBe(true);
});

test('without the database no action starts and both say why, and with it back they go on', async () => {
  await fail('exports', 3);
  const command = { queue: await one.queueId('exports'), action: 'remove', state: 'failed', all: true };
  await postgres.kill();
  for (const api of [one, other]) {
    const { status, body } = await api.post('/operations', command);
    expect([status, body.error.message]).toEqual([503, expect.stringContaining('database is not available')]);
  }
  expect(await redis.client.zcard('bull:exports:failed')).toBe(3);

  await postgres.start();
  expect(await waitForEnd(one, await other.post('/operations', command))).toMatchObject({
    counts: { applied: 3 },
  });
  expect((await runCli(['audit', 'verify', '--database', database])).stdout).toContain('Intact');
});
