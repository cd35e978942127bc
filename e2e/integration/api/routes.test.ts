import { expect, test } from 'vitest';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { consoleForTest, signedInClient } from '../../support/api.ts';
import { openApp } from '../../support/bullmq.ts';
import { idsOf, redisForFile } from '../../support/inspector.ts';
import { callCount, readKeyspace } from '../../support/keyspace.ts';

const redis = await redisForFile();

const open = async () => signedInClient(await consoleForTest({ redisUrl: redis.url }));

test('a script can list, open, find and retry a job with an awkward id', async () => {
  const id = 'order/7?x=1#y +%';
  await (await openApp(redis, 'billing/eu')).addFailed(id);
  const api = await open();
  const queue = await api.queueId('billing/eu');
  const query = new URLSearchParams({ id }).toString();

  const { body: page } = await api.get(`/queues/${queue}/jobs?state=failed&cursor=`);
  expect(page).toMatchObject({ jobs: [{ id }], nextCursor: null });
  expect((await api.get(`/queues/${queue}/job?${query}`)).body).toMatchObject({ id, payload: '{}' });
  expect((await api.get(`/find?${query}`)).body.matches).toMatchObject([
    { queue: { id: queue, backend: 'bullmq' } },
  ]);

  const { body: operation } = await api.post('/operations', {
    queue,
    action: 'retry',
    state: 'failed',
    refs: [page.jobs[0].ref],
  });
  expect((await api.get(`/operations/${operation.id}`)).body).toEqual(operation);
  expect((await api.get(`/operations/${operation.id}/jobs`)).body.jobs).toMatchObject([
    { id, outcome: 'applied' },
  ]);
  expect((await api.queues())[0].counts).toMatchObject({ waiting: 1, failed: 0 });
});

test('500 jobs a call are taken, and 501 are a clear 400 that touches nothing', async () => {
  const jobs = jobsOf(501);
  await bullmqDriver.add(redis.client, 'q', 'failed', jobs);
  const api = await open();
  const command = { queue: await api.queueId('q'), action: 'remove', state: 'failed' };

  expect(await api.post('/operations', { ...command, ids: idsOf(jobs) })).toMatchObject({
    status: 400,
    body: {
      error: { message: '`ids` takes at most 500 jobs a call.' },
      operation: { status: 'denied', counts: { requested: 501 } },
    },
  });
  const { body } = await api.post('/operations', { ...command, ids: idsOf(jobs.slice(1)) });
  await expect.poll(async () => (await api.get(`/operations/${body.id}`)).body.counts.applied).toBe(500);
});

test('a command that could be misread is refused with its cause, recorded, and touches nothing', async () => {
  await (await openApp(redis, 'q')).addFailed('x');
  const before = await readKeyspace(redis.client);
  const api = await open();
  const queue = await api.queueId('q');
  const refusals = [
    [{ action: 'clean', state: 'failed', grace: 60_000 }, 400, 'grace'],
    [{ action: 'clean', state: 'failed', graceMs: -1 }, 400, 'graceMs'],
    [{ action: 'clean', state: 'failed', ids: ['y'] }, 400, 'does not take `ids`'],
    [{ action: 'clean' }, 400, 'needs a `state`'],
    [{ action: 'clean', state: 'active' }, 400, 'does not work on active'],
    [{ action: 'remove', state: 'dead', ids: ['x'] }, 400, 'Its states are'],
    [{ action: 'remove', state: 'failed' }, 400, 'one of `ids`'],
    [{ action: 'remove', state: 'failed', ids: [] }, 400, 'ids'],
    [{ action: 'remove', state: 'failed', ids: ['\ud800'] }, 400, 'Unicode'],
    [{ action: 'remove', state: 'failed', refs: ['x'] }, 400, 'For job ids, use `ids`'],
    [{ action: 'explode' }, 400, 'action'],
    [{ action: 'pause', queue: 'typo' }, 404, 'no such queue'],
  ];

  for (const [command, status, cause] of refusals) {
    expect(await api.post('/operations', { queue, ...command })).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(cause) } },
    });
  }
  expect((await api.post('/operations', null)).status).toBe(400);
  expect((await api.get('/audit?status=denied')).body.entries).toHaveLength(refusals.length + 1);
  expect(await readKeyspace(redis.client)).toEqual(before);
});

test('a command that is turned away unread is explained and recorded', async () => {
  await openApp(redis, 'q');
  const api = await open();
  const command = { queue: await api.queueId('q'), action: 'pause' };
  const refusals = [
    [command, { 'content-type': 'application/x-www-form-urlencoded' }, 400, 'application/json'],
    [{ ...command, ids: ['x'.repeat(1_100_000)] }, {}, 400, 'at most 500 jobs'],
    [command, { origin: 'https://elsewhere.example' }, 403, 'another site'],
  ];

  for (const [body, headers, status, cause] of refusals) {
    expect(await api.post('/operations', body, headers)).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(cause) }, operation: { actor: { id: 'admin' } } },
    });
  }
  expect((await api.get('/audit?status=denied')).body.entries).toHaveLength(refusals.length);
});

test('a stop may name JSON and have no body', async () => {
  await openApp(redis, 'q');
  const api = await open();
  const { body } = await api.post('/operations', { queue: await api.queueId('q'), action: 'pause' });
  const headers = { 'content-type': 'application/json' };
  expect((await api.post(`/operations/${body.id}/stop`, undefined, headers)).status).toBe(200);
});

test('a bad read is an error with a code and a fitting status', async () => {
  await openApp(redis, 'q');
  const api = await open();
  const queue = await api.queueId('q');
  const errors = {
    [`/queues/${queue}/jobs`]: [400, 'invalid_request'],
    [`/queues/${queue}/jobs?state=failed&limit=9999`]: [400, 'invalid_request'],
    [`/queues/${queue}/jobs?state=meta`]: [400, 'invalid_state'],
    [`/queues/${queue}/jobs?state=failed&cursor=nonsense`]: [400, 'invalid_cursor'],
    [`/queues/${queue}/job?id=nobody`]: [404, 'job_not_found'],
    '/queues/nothing/jobs?state=failed': [404, 'queue_not_found'],
    '/operations/nothing': [404, 'operation_not_found'],
    '/audit?cursor=nonsense': [400, 'invalid_cursor'],
    '/audit?from=yesterday': [400, 'invalid_request'],
    '/nothing': [404, 'not_found'],
    '/queues/%/jobs': [400, 'invalid_request'],
  };
  for (const [path, [status, code]] of Object.entries(errors)) {
    expect([path, await api.get(path)]).toMatchObject([path, { status, body: { error: { code } } }]);
  }
});

test('the stream sends a snapshot, then only what changed', async () => {
  const busy = await openApp(redis, 'busy');
  await openApp(redis, 'quiet');
  const api = await open();
  const quietId = await api.queueId('quiet');
  const stream = await api.watch();
  const changes = () =>
    stream.events.slice(1).flatMap(({ queues }) => queues.map(({ name, counts }) => [name, counts.waiting]));

  await expect.poll(() => stream.events.length).toBeGreaterThan(1);
  expect(stream.headers.get('content-type')).toBe('text/event-stream');
  expect(stream.headers.get('content-encoding')).toBe('gzip');
  expect(stream.events).toMatchObject({
    0: { event: 'snapshot', queues: { length: 2 } },
    1: { event: 'delta', queues: [] },
  });
  await busy.add('a');
  await expect.poll(changes).toEqual([['busy', 1]]);
  await openApp(redis, 'new');
  await expect.poll(changes).toEqual([
    ['busy', 1],
    ['new', 0],
  ]);
  await redis.client.del('bull:quiet:meta');
  await expect.poll(() => stream.events.flatMap(({ removed = [] }) => removed)).toEqual([quietId]);
});

test('ten viewers share one sample', async () => {
  await openApp(redis, 'q');
  const api = await open();
  await api.queueId('q');
  const streams = await Promise.all(Array.from({ length: 10 }, () => api.watch()));
  const [eventsBefore, pingsBefore] = [streams[0].events.length, await callCount(redis.client, 'ping')];

  await expect.poll(() => streams[0].events.length).toBeGreaterThanOrEqual(eventsBefore + 3);
  // Each sample opens with one PING, and yields one event for every viewer.
  const samples = (await callCount(redis.client, 'ping')) - pingsBefore;
  expect(samples).toBeLessThanOrEqual(streams[0].events.length - eventsBefore + 1);
});
