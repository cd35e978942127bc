import { expect, test } from 'vitest';
import { drivers, jobsOf } from '../../support/drivers/index.ts';
import { connectAgent } from '../../support/agent.ts';
import { redisForFile } from '../../support/inspector.ts';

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

test('a scan answers only its own question, and a search says what it left out', async () => {
  const [bullmq, , sidekiq] = drivers;
  await bullmq.add(redis.client, 'a', 'failed', jobsOf(2));
  await sidekiq.add(redis.client, 'b', 'failed', jobsOf(3, { payload: '[{"n":1}]' }));
  const { call } = await connectAgent({ redisUrl: redis.url });
  const { scan, causes } = await call('list_causes', { queue: 'b' });
  const everywhere = await call('search_jobs', { state: 'failed' });

  expect(everywhere.matched).toBe(5);
  for (const tool of ['list_causes', 'search_jobs']) {
    for (const earlier of [scan, everywhere.scan])
      await expect(call(tool, { queue: 'a', scan: earlier })).rejects.toThrow('not of this queue');
  }
  await expect(call('search_jobs', { scan, text: 'x' })).rejects.toThrow('other conditions');
  const narrowed = await call('search_jobs', { queue: 'b', cause: causes[0].id, where: { n: 1 } });
  expect(narrowed.matched).toBe(3);
  await expect(call('list_causes', { queue: 'b', scan: narrowed.scan })).rejects.toThrow('other conditions');
  expect(await call('search_jobs', { state: 'dead' })).toMatchObject({
    matched: 3,
    leftOut: [expect.stringContaining('1 BullMQ queue')],
  });
});
