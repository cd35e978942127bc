import { expect, test } from 'vitest';
import { drivers, jobsOf } from '../../support/drivers/index.ts';
import { clientOf, consoleForTest, signedInClient } from '../../support/api.ts';
import { idsOf, redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();
const [bullmq, asynq, sidekiq] = drivers;

test('a queue’s name works in routes, scans and commands', async () => {
  const name = `billing/${'e'.repeat(120)}`;
  await asynq.add(redis.client, name, 'failed', jobsOf(2));
  const running = await consoleForTest({ redisUrl: redis.url });
  const api = await signedInClient(running);
  const id = await api.queueId(name);
  const inPath = encodeURIComponent(name);

  expect(idsOf((await api.get(`/queues/${inPath}/jobs?state=archived`)).body.jobs)).toEqual([
    'job-1',
    'job-0',
  ]);
  expect((await api.get(`/queues/${inPath}/history`)).body.queue.id).toBe(id);
  const report = await fetch(`${running.url}/api/v1/report?queue=${inPath}&from=1&to=${Date.now()}`, {
    headers: { authorization: `Bearer ${await running.token('viewer')}` },
  });
  expect(await report.text()).toContain(name);

  const { body: scan } = await api.post('/scans', { queue: name, text: 'broke' });
  const command = { queue: name, action: 'remove', scan: scan.id, idempotencyKey: 'once' };
  const { body: removal } = await api.post('/operations', command);
  await expect.poll(async () => (await api.get(`/operations/${removal.id}`)).body.status).toBe('done');
  expect((await api.post('/operations', command)).body).toMatchObject({
    id: removal.id,
    queue: { id },
    counts: { applied: 2 },
  });
});

test('a name that several queues have is a conflict, told only to those who see them', async () => {
  for (const driver of [bullmq, sidekiq]) await driver.add(redis.client, 'mail', 'failed', jobsOf(1));
  await asynq.add(redis.client, 'sms', 'failed', jobsOf(1));
  const running = await consoleForTest({ redisUrl: redis.url });
  const api = await signedInClient(running);
  await expect.poll(async () => (await api.queues()).length).toBe(3);

  const { status, body } = await api.post('/operations', { queue: 'mail', action: 'drain' });
  expect(status).toBe(409);
  for (const { id, name } of await api.queues())
    expect(body.error.message.includes(id)).toBe(name === 'mail');

  const limited = clientOf(running, await running.token('operator', 'limited', ['sms']));
  expect((await limited.get('/queues/sms/jobs?state=archived')).status).toBe(200);
  expect((await limited.get('/queues/mail/jobs?state=failed')).body).toEqual(
    (await limited.get('/queues/typo/jobs?state=failed')).body,
  );
});

test('a find tells a limited role of no removal in a hidden queue', async () => {
  for (const name of ['mail', 'sms']) await bullmq.add(redis.client, name, 'failed', jobsOf(1));
  const running = await consoleForTest({ redisUrl: redis.url });
  const api = await signedInClient(running);
  await api.post('/operations', {
    queue: await api.queueId('mail'),
    action: 'remove',
    state: 'failed',
    ids: ['job-0'],
  });
  const limited = clientOf(running, await running.token('viewer', 'limited', ['sms']));

  expect((await api.get('/find?id=job-0')).body.former).toMatchObject([
    { queue: { name: 'mail' }, actor: 'admin' },
  ]);
  expect((await limited.get('/find?id=job-0')).body).toMatchObject({
    matches: [{ queue: { name: 'sms' } }],
    former: [],
  });
});
