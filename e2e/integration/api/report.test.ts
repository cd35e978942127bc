import { limits } from '@queue-inspector/shared/contracts';
import { expect, onTestFinished, test } from 'vitest';
import { gatherEvidence } from '../../../server/src/features/reports/evidence.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { clientOf, consoleForTest, signedInClient } from '../../support/api.ts';
import { openApp } from '../../support/bullmq.ts';
import { admin, openInspector, redisForFile } from '../../support/inspector.ts';
import { startRedis } from '../../support/redis.ts';

const redis = await redisForFile();

test('a viewer gets a report of a queue that is gone, and a bad request is refused', async () => {
  await (await openApp(redis, 'emails')).add('a');
  const running = await consoleForTest({ redisUrl: redis.url });
  const api = await signedInClient(running);
  const queue = await api.queueId('emails');
  await api.post('/operations', { queue, action: 'obliterate', confirm: 'emails', reason: 'Retired' });
  await expect.poll(api.queues).toEqual([]);
  expect((await api.get('/report/queues')).body.queues).toMatchObject([{ id: queue }]);

  const response = await fetch(`${running.url}/api/v1/report?queue=${queue}&queue=${queue}&format=md`, {
    headers: { authorization: `Bearer ${await running.token('viewer')}` },
  });
  expect(response.headers.get('content-disposition')).toMatch(/^attachment; filename="incident-[\d-]+\.md"$/);
  expect(await response.text()).toMatch(/^# Incident report: emails\n.*Obliterate.*Retired/s);

  const refusal = async (query) => (await api.get(`/report?${query}`)).body.error.message;
  const tooMany = Array.from({ length: limits.queuesPerReport + 1 }, (_, index) => `queue=${index}`);
  expect(await refusal(tooMany.join('&'))).toContain(`at most ${limits.queuesPerReport} queues`);
  expect(await refusal('')).toContain('at least one queue');
  expect(await refusal('queue=nope')).toContain('no history');
  expect(await refusal(`queue=${queue}&from=5&to=4`)).toContain('before it ends');
  expect(await refusal(`queue=${queue}&format=pdf`)).toContain('format');
  expect((await clientOf(running).get(`/report?queue=${queue}`)).status).toBe(401);
});

test('a retry says what became of its jobs, or that Redis could not tell', async () => {
  const own = await startRedis();
  onTestFinished(() => own.close());
  const app = await openApp(own, 'emails');
  for (const id of ['a', 'b', 'c']) await app.addFailed(id);
  const running = await consoleForTest({ redisUrl: own.url });
  const api = await signedInClient(running);
  const queue = await api.queueId('emails');
  await api.post('/operations', { queue, action: 'retry', state: 'failed', ids: ['a', 'b', 'c'] });
  await app.failNext();
  const headers = { authorization: `Bearer ${await running.token('viewer')}` };
  const report = async () =>
    (await fetch(`${running.url}/api/v1/report?queue=${queue}&format=md`, { headers })).text();

  expect(await report()).toMatch(/3 of 3 jobs retried.*: 0 succeeded, 1 failed again, 2 pending/);

  own.freeze();
  onTestFinished(() => own.thaw());
  await expect.poll(report).toMatch(/3 of 3 jobs retried.*was not checked/);
});

test('a cause too large for one look is given as a sample, until a census has counted it', async () => {
  const jobs = jobsOf(440).map((job) => ({ ...job, at: Date.now(), error: 'Vendor is down' }));
  await bullmqDriver.add(redis.client, 'emails', 'failed', jobs);
  const inspector = openInspector(redis);
  const { core, queue } = inspector;
  core.keepHistory();
  const { id } = await queue('emails');
  const report = async () => {
    await queue('emails');
    return (await core.buildReport(admin, { queue: [id], format: 'md' })).text;
  };
  await expect.poll(report, { interval: 500 }).toContain('At least 200, in a sample of 200 out of 440');
  await inspector.scan('emails', { failing: true });
  await expect.poll(report).toContain('| Vendor is down | 440 of all 440 |');
});

test('actions beyond the limit are counted', async () => {
  await (await openApp(redis, 'emails')).add('a');
  const inspector = openInspector(redis);
  const { id } = await inspector.queue('emails');
  const viewer = { ...admin, role: 'viewer' };
  for (let turn = 0; turn < limits.reportActionsPerQueue + 3; turn++)
    await inspector.start('emails', { action: 'pause', reason: `${turn}` }, viewer);

  const [{ actions, leftOut }] = (await gatherEvidence(inspector.core, admin, { queue: [id] })).queues;
  expect(leftOut.operations).toBe(3);
  expect(actions[0]).toMatchObject({ reason: '3', number: 1 });
});
