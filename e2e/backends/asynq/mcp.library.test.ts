import { describe, expect, test } from 'vitest';
import { connectAgent } from '../../support/agent.ts';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { prepareOracles } from '../../support/asynq-oracle/fixtures.ts';
import { versions } from '../../support/asynq-oracle/versions.ts';

const redis = await redisForFile();

const queue = 'billing';
const type = 'invoice:charge';
const outage = 'payment gateway: 503 Service Unavailable';
const payload = '{"invoice":9007199254740993,"amount":120.50}';
const none = { pending: 0, active: 0, scheduled: 0, retry: 0, archived: 0, completed: 0 };

describe.each(versions)('Asynq %s', (version) => {
  const openOracle = prepareOracles(version, redis);

  test('after an outage an agent reads the archived task and retries it, and a worker completes it', async () => {
    const app = await openOracle();
    await app.handle({ [type]: { error: outage } });
    for (const id of ['charge-1', 'charge-2', 'charge-3'])
      await app.enqueue(queue, { id, type, payload: '{}' });
    await app.enqueue(queue, { id: 'charge-once', type, payload, maxRetry: 0, retention: 3600 });
    await app.serve([queue]);
    await expect.poll(() => app.inspect('GetQueueInfo', queue)).toMatchObject({ FailedTotal: 4 });
    await app.handle({ [type]: { result: 'charged' } });

    const { call, dataDir } = await connectAgent({ redisUrl: redis.url });
    const stats = () => call('queue_stats', { queue });
    expect(await call('list_queues')).toEqual({ count: 1, queues: [{ name: queue, backend: 'asynq' }] });
    expect(await stats()).toEqual({ queue, backend: 'asynq', states: { ...none, retry: 3, archived: 1 } });

    const { jobs } = await call('list_jobs', { queue, state: 'archived' });
    expect(jobs).toMatchObject([{ id: 'charge-once', type, attempts: 0, maxRetries: 0, lastError: outage }]);
    const job = { queue, id: jobs[0].id };
    const { LastFailedAt } = await app.inspect('GetTaskInfo', queue, job.id);
    expect(await call('get_job', job)).toMatchObject({
      state: 'archived',
      fullError: outage,
      payload,
      payloadEncoding: 'utf8',
      timestamps: { lastFailedAt: new Date(LastFailedAt).toISOString(), completedAt: null },
    });

    expect(await call('retry_job', job)).toMatchObject({ ok: true });
    await expect.poll(async () => (await stats()).states).toEqual({ ...none, retry: 3, completed: 1 });
    await expect(call('retry_job', job)).rejects.toThrow(/^invalid_state: .*rerunCompleted/);
    expect(await call('get_job', job)).toMatchObject({ state: 'completed', payload });
    expect(await app.inspect('ListCompletedTasks', queue)).toMatchObject([
      { ID: job.id, Result: btoa('charged') },
    ]);
    const runsAfterOutage = (await app.runs()).slice(4);
    expect(runsAfterOutage).toEqual([{ id: job.id, payload: btoa(payload), retried: 0 }]);

    const inspector = openInspector(redis, { dataDir });
    const { entries } = await inspector.audit({ limit: 10 });
    expect(entries).toMatchObject([
      { action: 'retry', status: 'denied' },
      { action: 'retry', state: 'archived', status: 'done', actor: { via: 'mcp', client: 'test-agent' } },
    ]);
    expect(idsOf(await inspector.outcomes(entries[1], { outcome: 'applied' }))).toEqual([job.id]);
  });
});
