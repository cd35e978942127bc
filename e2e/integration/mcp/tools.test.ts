import getPort from 'get-port';
import { describe, expect, test } from 'vitest';
import { drivers, HOUR, jobsOf } from '../../support/drivers/index.ts';
import { connectAgent, mcpPath } from '../../support/agent.ts';
import { openApp } from '../../support/bullmq.ts';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();

const connect = (options = {}) => connectAgent({ redisUrl: redis.url, ...options });
const iso = (time) => new Date(time).toISOString();

const expected = {
  bullmq: {
    states: {
      waiting: 5,
      active: 0,
      delayed: 0,
      prioritized: 0,
      'waiting-children': 0,
      paused: 0,
      completed: 0,
      failed: 3,
    },
    failedOrder: ['f-2', 'f-1', 'f-0'],
    timestamps: ['enqueuedAt', 'processedAt', 'finishedAt'],
    due: 'processAt',
  },
  asynq: {
    states: { pending: 5, active: 0, scheduled: 0, retry: 0, archived: 3, completed: 0 },
    failedOrder: ['f-0', 'f-1', 'f-2'],
    timestamps: ['enqueuedAt', 'lastFailedAt', 'completedAt', 'deadline'],
    due: 'nextProcessAt',
  },
  sidekiq: {
    states: { enqueued: 5, scheduled: 0, retry: 0, dead: 3 },
    failedOrder: ['f-2', 'f-1', 'f-0'],
    timestamps: ['createdAt', 'enqueuedAt', 'failedAt', 'retriedAt', 'diedAt'],
    due: 'nextRunAt',
  },
};

describe.each(drivers)('$backend', (driver) => {
  const { backend } = driver;
  const { waiting, failed } = driver.states;
  const add = (role, jobs) => driver.add(redis.client, 'q', role, jobs);

  test('queue_stats and list_jobs answer in the interface’s states, order and shape', async () => {
    const waitingJobs = jobsOf(5, { name: 'w' });
    await add('waiting', waitingJobs);
    await add('failed', jobsOf(3, { name: 'f', error: 'e'.repeat(3000) }));
    const { call } = await connect();
    const list = (state, rest = {}) => call('list_jobs', { queue: 'q', state, ...rest });

    expect(await call('queue_stats', { queue: 'q', unknown: 1 })).toEqual({
      queue: 'q',
      backend,
      states: expected[backend].states,
    });
    const page = await list(waiting, { offset: 1, limit: 2 });
    expect(page).toMatchObject({ queue: 'q', backend, state: waiting, offset: 1, limit: 2, count: 2 });
    expect(page.jobs).toMatchObject(
      [3, 2].map((index) => ({ id: `w-${index}`, enqueuedAt: iso(waitingJobs[index].at), attempts: 0 })),
    );
    expect(Object.keys(page.jobs[0])).toEqual([
      'id',
      'type',
      'state',
      'enqueuedAt',
      'attempts',
      'maxRetries',
      'lastError',
    ]);
    expect(idsOf((await list(waiting, { offset: 3 })).jobs)).toEqual(['w-1', 'w-0']);
    expect((await list(waiting, { offset: 9 })).jobs).toEqual([]);

    const { jobs } = await list(failed);
    expect(idsOf(jobs)).toEqual(expected[backend].failedOrder);
    expect(jobs[0].lastError).toBe(`${'e'.repeat(240)}… (3000 characters)`);
    await expect(list('nonsense')).rejects.toThrow(/^invalid_state: /);
  });

  test('a job is found, read, retried with its payload intact, and deleted', async () => {
    const payload = '[9007199254740993,1.0,[],{}]';
    await add('failed', jobsOf(1, { payload }));
    const { call } = await connect();
    const job = { queue: 'q', id: 'job-0' };

    expect(await call('find_job', { id: 'job-0' })).toMatchObject({
      complete: true,
      matches: [{ ...job, backend, state: failed }],
    });
    const detail = await call('get_job', job);
    expect(detail).toMatchObject({
      ...job,
      backend,
      fullError: 'It broke',
      payload,
      payloadEncoding: 'utf8',
      payloadBytes: 28,
      payloadTruncated: false,
    });
    expect(Object.keys(detail.timestamps)).toEqual(expected[backend].timestamps);

    expect(await call('retry_job', job)).toEqual({ ok: true, message: expect.any(String) });
    expect(await call('get_job', job)).toMatchObject({ state: waiting, payload });
    await expect(call('retry_job', job)).rejects.toThrow(/^invalid_state: /);
    await add('waiting', jobsOf(1, { name: 'keeps-the-queue' }));
    expect((await call('delete_job', job)).ok).toBe(true);
    for (const tool of ['get_job', 'retry_job', 'delete_job'])
      await expect(call(tool, job)).rejects.toThrow(/^job_not_found: /);
  });

  test('a long payload is cut at a character, and a due time is the real one', async () => {
    const [job] = jobsOf(1, { payload: `["x${'€'.repeat(5000)}"]`, endingAt: Date.now() + HOUR });
    await add('delayed', [job]);
    const detail = await (await connect()).call('get_job', { queue: 'q', id: job.id });

    expect(detail).toMatchObject({
      payload: `["x${'€'.repeat(2729)}`,
      payloadEncoding: 'utf8',
      payloadBytes: 15_005,
      payloadTruncated: true,
    });
    expect(detail.timestamps[expected[backend].due]).toBe(iso(job.at));
  });
});

test('a name in several backends needs `backend`, and a backend that is off is not allowed', async () => {
  for (const driver of drivers) await driver.add(redis.client, 'mail', 'waiting', jobsOf(1));
  const all = await connect();
  expect(await all.call('list_queues')).toEqual({
    count: 3,
    queues: ['asynq', 'bullmq', 'sidekiq'].map((backend) => ({ name: 'mail', backend })),
  });
  await expect(all.call('queue_stats', { queue: 'mail' })).rejects.toThrow(/^invalid_state: Several/);
  expect((await all.call('queue_stats', { queue: 'mail', backend: 'asynq' })).backend).toBe('asynq');
  await expect(all.call('queue_stats', { queue: 'post' })).rejects.toThrow(/^queue_not_found: /);

  const one = await connect({ env: { QUEUE_INSPECTOR_BACKENDS: ' Sidekiq, celery' } });
  expect((await one.call('queue_stats', { queue: 'mail' })).backend).toBe('sidekiq');
  expect(await one.call('list_queues', { backend: 'asynq' })).toEqual({ count: 0, queues: [] });
  await expect(one.call('queue_stats', { queue: 'mail', backend: 'asynq' })).rejects.toThrow(
    /^not_allowed: /,
  );
});

test('a name under several prefixes means the usual one, unless the call or BULL_PREFIX says otherwise', async () => {
  await openApp(redis, 'q');
  await (await openApp(redis, 'q', { prefix: 'staging' })).add('a');
  const waitingFor = async ({ call }, rest = {}) =>
    (await call('queue_stats', { queue: 'q', ...rest })).states.waiting;
  const agent = await connect();

  expect((await agent.call('list_queues')).queues).toContainEqual({
    name: 'q',
    backend: 'bullmq',
    prefix: 'staging',
  });
  expect([await waitingFor(agent), await waitingFor(agent, { prefix: 'staging' })]).toEqual([0, 1]);
  expect(await waitingFor(await connect({ env: { BULL_PREFIX: 'staging' } }))).toBe(1);
});

test('for BullMQ, a completed job runs again on request, and a delayed, running or scheduled one is refused', async () => {
  const app = await openApp(redis, 'q');
  await app.add('done');
  await app.run(1);
  await app.add('running').then(app.take);
  const scheduled = await app.queue.upsertJobScheduler('yearly', { pattern: '0 0 1 7 *' });
  const { call } = await connect();

  await expect(call('retry_job', { queue: 'q', id: scheduled.id })).rejects.toThrow(/^invalid_state: /);
  await expect(call('delete_job', { queue: 'q', id: scheduled.id })).rejects.toThrow(/^not_allowed: /);
  await expect(call('delete_job', { queue: 'q', id: 'running' })).rejects.toThrow(/^invalid_state: /);
  await call('retry_job', { queue: 'q', id: 'done', rerunCompleted: true });
  expect(await redis.client.hexists(app.key('done'), 'returnvalue')).toBe(0);
  expect((await app.take()).id).toBe('done');
});

test('retry_job sent three times runs the job once, and the refusals are recorded', async () => {
  const app = await openApp(redis, 'q');
  await app.addFailed('x');
  const { call, dataDir } = await connect();
  const retry = () => call('retry_job', { queue: 'q', id: 'x' });

  await retry();
  await expect(retry()).rejects.toThrow(/^invalid_state: The job is waiting/);
  expect(await app.run(1)).toEqual(['x']);
  await expect(retry()).rejects.toThrow(/^invalid_state: .*rerunCompleted/);

  expect(await app.queue.getJobCounts('waiting', 'completed')).toMatchObject({ waiting: 0, completed: 1 });
  const { entries } = await openInspector(redis, { dataDir }).audit({ limit: 10 });
  expect(entries.map(({ status }) => status)).toEqual(['denied', 'denied', 'done']);
});

test('a payload with control bytes is base64, and an error from Redis has a code', async () => {
  const app = await openApp(redis, 'q');
  await app.addFailed('x');
  await redis.client.hset(app.key('x'), 'data', Buffer.from([0x61, 0x00]));
  const { call } = await connect();
  expect(await call('get_job', { queue: 'q', id: 'x' })).toMatchObject({
    payload: 'YQA=',
    payloadEncoding: 'base64',
  });

  await redis.client.set(app.key('wait'), 'oops');
  await expect(call('list_jobs', { queue: 'q', state: 'waiting' })).rejects.toThrow(/^redis_refused: /);
  await expect(call('retry_job', { queue: 'q', id: 'x' })).rejects.toThrow(/^invalid_state: /);
});

test('the usual prefix never chooses between backends', async () => {
  await (await openApp(redis, 'mail', { prefix: '{bull}' })).add('job-0');
  await drivers.find(({ backend }) => backend === 'sidekiq').add(redis.client, 'mail', 'waiting', jobsOf(1));
  const { call } = await connect();
  await expect(call('delete_job', { queue: 'mail', id: 'job-0' })).rejects.toThrow(/^invalid_state: Several/);
});

test('a name is not taken to be unique while another connection cannot be searched', async () => {
  await (await openApp(redis, 'q')).add('x');
  const down = `redis://127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const { call } = await connect({
    command: [mcpPath, '--redis', `eu=${redis.url}`, '--redis', `us=${down}`],
  });

  await expect(call('delete_job', { queue: 'q', id: 'x' })).rejects.toThrow(
    /^redis_unavailable: .*`connection`/,
  );
  expect((await call('delete_job', { queue: 'q', id: 'x', connection: 'eu' })).ok).toBe(true);
});

test('a write that names no queue, or a job in no state, is explained and recorded', async () => {
  const app = await openApp(redis, 'q');
  await app.add('x');
  await redis.client.del(app.key('wait'));
  const { call, dataDir } = await connect();

  await expect(call('delete_job', { queue: 'typo', id: 'x' })).rejects.toThrow(/^queue_not_found: /);
  await expect(call('retry_job', { queue: 'q', id: 'x' })).rejects.toThrow(/^invalid_state: .*no state/);
  await call('delete_job', { queue: 'q', id: 'x' });
  expect(await redis.client.exists(app.key('x'))).toBe(0);
  expect((await openInspector(redis, { dataDir }).audit({ limit: 10 })).entries).toMatchObject([
    { status: 'done', action: 'remove' },
    { status: 'denied', error: { code: 'invalid_state' } },
    { status: 'denied', error: { code: 'queue_not_found' } },
  ]);
});
