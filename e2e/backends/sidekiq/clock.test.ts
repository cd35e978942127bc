import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '../../support/drivers/index.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { addToSet, jobText } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();
const { client } = redis;

const redisSeconds = async () => Number((await client.time())[0]);

test('the times that we write are Redis’s, though the console’s clock is a day ahead', async () => {
  const realNow = Date.now;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + 24 * HOUR);
  onTestFinished(() => clock.mockRestore());
  await addToSet(client, 'retry', [jobText('retried'), jobText('edited'), jobText('killed')]);
  const inspector = openInspector(redis);
  const act = (action, id, more = {}) => inspector.act('q', { action, state: 'retry', ids: [id], ...more });

  const began = await redisSeconds();
  await act('retry', 'retried');
  await act('retry', 'edited', { payload: '[1]' });
  await act('duplicate', 'killed');
  await act('shelve', 'killed');
  await inspector.act('q', { action: 'add', name: 'Job', payload: '[]', delayMs: HOUR });
  const ended = await redisSeconds();

  const firstScore = async (key) => Number((await client.zrange(key, 0, 0, 'WITHSCORES'))[1]);
  const times = [
    ...(await client.lrange('queue:q', 0, -1)).map((text) => JSON.parse(text).enqueued_at),
    await firstScore('dead'),
    (await firstScore('schedule')) - HOUR / 1000,
  ];
  expect(times).toHaveLength(5);
  expect(Math.min(...times)).toBeGreaterThan(began - 60);
  expect(Math.max(...times)).toBeLessThan(ended + 60);
});
