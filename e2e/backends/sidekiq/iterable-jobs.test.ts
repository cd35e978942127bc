import { expect, test } from 'vitest';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { addToSet, jobText } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();
const { client } = redis;

/** As Sidekiq 7.3 and 8 save it. */
const progress = { ex: '1', c: '3', rt: '0.25' };

async function retry(command = {}) {
  const inspector = openInspector(redis);
  const operation = await inspector.act('q', { action: 'retry', state: 'dead', ids: ['a'], ...command });
  return (await inspector.outcomes(operation))[0];
}

test.each(['', 'app:'])(
  'an edited retry clears the job’s own progress, under the prefix “%s”',
  async (prefix) => {
    await client.sadd(`${prefix}queues`, 'q');
    await addToSet(client, `${prefix}dead`, [jobText('a'), jobText('b')]);
    for (const jid of ['a', 'b']) await client.hset(`${prefix}it-${jid}`, progress);

    expect(await retry({ payload: '[2]' })).toMatchObject({
      outcome: 'applied',
      detail: expect.stringContaining('starts from the first item'),
    });
    expect(await client.keys('*it-*')).toEqual([`${prefix}it-b`]);
  },
);

test('a plain retry keeps it', async () => {
  await addToSet(client, 'dead', [jobText('a')]);
  await client.hset('it-a', progress);
  expect((await retry()).outcome).toBe('applied');
  expect(await client.hgetall('it-a')).toEqual(progress);
});

test('a cancelled job stays cancelled, and its outcome says so', async () => {
  await addToSet(client, 'dead', [jobText('a')]);
  await client.hset('it-a', { ...progress, cancelled: '1700000000' });
  expect((await retry({ payload: '[2]' })).detail).toContain('cancelled');
  expect(await client.hgetall('it-a')).toEqual({ ex: '0', c: 'null', rt: '0', cancelled: '1700000000' });
});

test('a key of that name which is no hash is left alone', async () => {
  await addToSet(client, 'dead', [jobText('a')]);
  await client.set('it-a', 'the app’s own');
  expect((await retry({ payload: '[2]' })).outcome).toBe('applied');
  expect(await client.get('it-a')).toBe('the app’s own');
});
