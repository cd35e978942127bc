import { expect, onTestFinished, test } from 'vitest';
import { HOUR } from '../../support/drivers/index.ts';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { readKeyspace } from '../../support/keyspace.ts';
import { changesMadeBy } from './changes.ts';
import { addToSet, enqueue, jobText, numberedJobs } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();
const { client } = redis;

async function fillEveryState(queue) {
  await enqueue(client, [jobText('waiting', { queue })], queue);
  for (const key of ['schedule', 'retry', 'dead']) {
    await addToSet(client, key, [jobText(key, { queue, args: [{ queue: 'q' }] })]);
  }
}

test.each([
  [{ action: 'drain' }, ['queue:q']],
  [{ action: 'drain', includeDelayed: true }, ['queue:q', 'retry', 'schedule']],
  [{ action: 'clean', state: 'dead' }, ['dead']],
])('%o changes only %o', async (command, keys) => {
  await fillEveryState('q');
  const inspector = openInspector(redis);
  expect(Object.keys(await changesMadeBy(client, () => inspector.act('q', command)))).toEqual(keys);
});

test('obliterate leaves other queues’ members of the shared sets, even at the same score, and the stats', async () => {
  await fillEveryState('q2');
  await client.set('stat:failed', 9);
  const others = await readKeyspace(client);
  await fillEveryState('q');

  const operation = await openInspector(redis).act('q', { action: 'obliterate', confirm: 'q' });
  expect(operation).toMatchObject({ status: 'done', counts: { applied: 4 } });
  expect(await readKeyspace(client)).toEqual(others);
});

test('a dead set beyond Sidekiq’s default limits of size and age is not trimmed', async () => {
  await addToSet(client, 'dead', numberedJobs(10_050, 'old', { queue: 'other' }), 1_500_000_000);
  await addToSet(client, 'dead', [jobText('a'), jobText('b')]);
  const inspector = openInspector(redis);
  await inspector.act('q', { action: 'retry', state: 'dead', ids: ['a'] });
  await inspector.act('q', { action: 'clean', state: 'dead' });
  expect(await client.zcard('dead')).toBe(10_050);
});

test.each([
  ['scheduled', 'schedule', 'created_at'],
  ['retry', 'retry', 'failed_at'],
  ['retry', 'retry', 'retried_at'],
])('clean of %s judges age in `%s` by %s, and keeps a job of unknown age', async (state, key, field) => {
  const longAgo = Date.now() - 2 * HOUR;
  await addToSet(client, key, [
    jobText('old', { [field]: longAgo }),
    jobText('young', { created_at: longAgo, failed_at: longAgo, [field]: Date.now() / 1000 }),
    jobText('unknown'),
  ]);
  const inspector = openInspector(redis);
  await inspector.act('q', { action: 'clean', state, graceMs: HOUR });
  expect(idsOf(await inspector.rows('q', state))).toEqual(['young', 'unknown']);
});

test.each([
  [0, ['between', 'twin']],
  [2, ['twin', 'between']],
])('of two identical jobs, the one chosen at place %i is removed', async (place, left) => {
  await enqueue(client, [jobText('twin'), jobText('between'), jobText('twin')]);
  const inspector = openInspector(redis);
  const { ref } = (await inspector.rows('q', 'enqueued'))[place];
  await inspector.act('q', { action: 'remove', state: 'enqueued', refs: [ref] });
  expect(idsOf(await inspector.rows('q', 'enqueued'))).toEqual(left);
});

test('a jid that two members share removes one, and a drain counts every copy', async () => {
  await addToSet(client, 'dead', [jobText('twin', { args: [1] }), jobText('twin', { args: [2] })]);
  await enqueue(client, Array(250).fill(jobText('twin')));
  const inspector = openInspector(redis);
  expect((await inspector.act('q', { action: 'remove', state: 'dead', ids: ['twin'] })).counts.applied).toBe(
    1,
  );
  expect(await client.zcard('dead')).toBe(1);
  expect((await inspector.act('q', { action: 'drain' })).counts.applied).toBe(250);
  expect(await client.llen('queue:q')).toBe(0);
});

test('a full Redis refuses a retry without losing the job, and can still be cleaned', async () => {
  await addToSet(client, 'dead', numberedJobs(3, 'job'));
  await enqueue(client, numberedJobs(3, 'waiting'));
  await client.config('SET', 'maxmemory', 1);
  onTestFinished(() => client.config('SET', 'maxmemory', 0));
  const inspector = openInspector(redis);

  const retry = await inspector.act('q', { action: 'retry', state: 'dead', ids: ['job-0'] });
  expect(retry).toMatchObject({ error: { code: 'redis_refused' }, counts: { applied: 0, unknown: 0 } });
  expect((await inspector.act('q', { action: 'clean', state: 'dead' })).counts.applied).toBe(3);
  expect((await inspector.act('q', { action: 'drain' })).counts.applied).toBe(3);
});
