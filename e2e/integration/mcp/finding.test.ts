import { expect, test } from 'vitest';
import { drivers, jobsOf } from '../../support/drivers/index.ts';
import { connectAgent } from '../../support/agent.ts';
import { idsOf, redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();

test.each(drivers)(
  'a pasted id finds its $backend job, and the one that another queue lost',
  async (driver) => {
    for (const queue of ['mail', 'orders'])
      await driver.add(redis.client, queue, 'failed', jobsOf(1, { id: '35' }));
    const { call } = await connectAgent({ redisUrl: redis.url });
    await expect(call('delete_job', { queue: 'mail', id: '35\n' })).rejects.toThrow('Did you mean "35"?');
    await call('delete_job', { queue: 'mail', id: '35' });

    expect(await call('get_job', { queue: 'orders', id: ' 35\n' })).toMatchObject({ id: '35' });
    expect(await call('find_job', { id: ' 35\n' })).toMatchObject({
      matches: [{ queue: 'orders', id: '35' }],
      former: [{ queue: 'mail', id: '35', action: 'remove', actor: expect.any(String) }],
    });
  },
);

test('an agent pages by cursor while failures arrive', async () => {
  const add = (jobs) => drivers[0].add(redis.client, 'q', 'failed', jobs);
  await add(jobsOf(4));
  const { call } = await connectAgent({ redisUrl: redis.url });
  const asked = { queue: 'q', state: 'failed', limit: 2 };
  const [listed, found] = [
    await call('list_jobs', { ...asked, cursor: '' }),
    await call('search_jobs', asked),
  ];
  await add(jobsOf(1, { name: 'new', endingAt: Date.now() }));

  for (const next of [
    await call('list_jobs', { ...asked, cursor: listed.nextCursor }),
    await call('search_jobs', { ...asked, scan: found.scan, cursor: found.nextCursor }),
  ])
    expect(idsOf(next.jobs)).toEqual(['job-1', 'job-0']);
});
