import { expect, test } from 'vitest';
import { drivers, jobsOf } from '../conformance/drivers.ts';
import { connectAgent } from '../support/agent.ts';
import { redisForFile } from '../support/inspector.ts';

const redis = await redisForFile();

test.each(drivers)('an agent learns the causes in $backend, and finds their jobs', async (driver) => {
  const jobs = jobsOf(300).map((job, index) => ({
    ...job,
    error: index < 5 ? 'Disk is full' : `HTTP 429 from ep_${index}`,
    payload: `[${index}]`,
  }));
  await driver.add(redis.client, 'q', 'failed', jobs);
  const { call } = await connectAgent({ redisUrl: redis.url, env: { QUEUE_INSPECTOR_READ_ONLY: '1' } });

  expect(await call('list_causes', { queue: 'q', limit: 1 })).toMatchObject({
    complete: true,
    failures: 300,
    causes: [{ count: 295, pattern: expect.stringContaining('HTTP 429 from <id>') }],
    failuresNotListed: 5,
  });
  const { scan, causes } = await call('list_causes', { queue: 'q' });
  expect(await call('search_jobs', { scan, cause: causes[1].id, limit: 2 })).toMatchObject({
    matched: 5,
    jobs: [{ id: 'job-4', queue: 'q', backend: driver.backend }, { id: 'job-3' }],
  });
  expect(await call('search_jobs', { error: '429' })).toMatchObject({
    complete: true,
    matched: 295,
    count: 20,
  });
  expect((await call('search_jobs', { queue: 'q', where: { 0: 17 } })).jobs).toMatchObject([
    { id: 'job-17', preview: '[17]' },
  ]);
});
