import { expect, test } from 'vitest';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { addToSet, jobText, numberedJobs } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();
const { client } = redis;

const kill = { action: 'shelve', state: 'retry' };

test('a kill warns of the jobs beyond what Sidekiq keeps, and trims nothing', async () => {
  await addToSet(client, 'dead', numberedJobs(9700, 'old', { queue: 'other' }));
  await addToSet(client, 'retry', numberedJobs(450, 'job'));
  const inspector = openInspector(redis);
  const { id: scan } = await inspector.scan('q', { state: 'retry' });

  expect((await inspector.preview('q', { ...kill, ids: ['job-0'] })).cautions).toEqual([]);
  for (const chosen of [{ all: true }, { scan }]) {
    const { cautions } = await inspector.preview('q', { ...kill, ...chosen });
    expect(cautions).toMatchObject([{ caution: 'overfills-dead', count: 151 }]);
  }
  await inspector.act('q', { ...kill, all: true });
  expect(await client.zcard('dead')).toBe(10_150);
});

test('a job stays where it is if the dead set would merge it with its identical copy', async () => {
  for (const key of ['retry', 'dead']) await addToSet(client, key, [jobText('a')]);
  expect((await openInspector(redis).act('q', { ...kill, ids: ['a'] })).skips).toEqual({ 'id-taken': 1 });
  expect(await client.zcard('retry')).toBe(1);
});
