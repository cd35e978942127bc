import { expect, test } from 'vitest';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { changesMadeBy } from './changes.ts';
import { addToSet, jobText, UNREADABLE } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();
const { client } = redis;

const args = '[9007199254740993, 1.0,{"jid":"inner","retry_count":3}]';
const failure = { error_message: 'No', error_class: 'E', failed_at: 1_700_000_000_000, retry_count: 2 };
const failed = jobText('a', { tags: ['t'], bid: 'batch', ...failure }).replace('[]', args);
const edit = { action: 'retry', state: 'dead', ids: ['a'] };

test('a new job has times in seconds with a point, which every version reads', async () => {
  await addToSet(client, 'dead', [failed]);
  const inspector = openInspector(redis);
  const [{ id }] = await inspector.outcomes(
    await inspector.act('q', { action: 'add', name: 'A::"B"', payload: args, maxAttempts: 3 }),
  );
  expect((await client.lindex('queue:q', 0)).replaceAll(/\d{10}\.\d{3}/g, 'NOW')).toBe(
    `{"retry":2,"queue":"q","class":"A::\\"B\\"","args":${args},"jid":"${id}","created_at":NOW,"enqueued_at":NOW}`,
  );
  expect(await client.smembers('queues')).toEqual(['q']);
});

test('a duplicate has a new jid, the job’s unit of time, and no failures or batch', async () => {
  await addToSet(client, 'dead', [failed]);
  const inspector = openInspector(redis);
  const [{ detail }] = await inspector.outcomes(await inspector.act('q', { ...edit, action: 'duplicate' }));
  expect((await client.lindex('queue:q', 0)).replaceAll(/(?<=_at":)\d{13}/g, '"ms"')).toBe(
    jobText(detail, { tags: ['t'], created_at: 'ms', enqueued_at: 'ms' }).replace('[]', args),
  );
});

test('an edited retry differs from a plain one only in its arguments', async () => {
  await addToSet(client, 'dead', [failed]);
  await openInspector(redis).act('q', { ...edit, payload: '[2.0]' });
  expect((await client.lindex('queue:q', 0)).replace(/,"created_at".*/, '}')).toBe(
    failed.replace(args, '[2.0]').replace('"retry_count":2', '"retry_count":1'),
  );
});

async function refusalOf(queue, command) {
  const inspector = openInspector(redis);
  let operation;
  const changes = await changesMadeBy(client, async () => (operation = await inspector.act(queue, command)));
  expect(changes).toEqual({});
  return operation.error?.code ?? operation.skips;
}

test.each([
  ['an object', '{}'],
  ['nothing', ''],
  ['an array and more fields', '[],"class":"Other"'],
  ['half a character', '["\\ud800"]'],
  ['an infinite number', '[1e999]'],
  ['nested too deeply', '['.repeat(100) + ']'.repeat(100)],
])('arguments that are %s are refused', async (_name, payload) => {
  await addToSet(client, 'dead', [failed]);
  expect(await refusalOf('q', { action: 'add', name: 'Job', payload })).toBe('invalid_request');
  expect(await refusalOf('q', { ...edit, payload })).toBe('invalid_request');
});

test('an encrypted job cannot be edited', async () => {
  await addToSet(client, 'dead', [jobText('a', { encrypt: true, args: [1, 'ciphertext'] })]);
  expect(await refusalOf('q', { ...edit, payload: '[2,"[encrypted data]"]' })).toBe('not_supported');
});

test('nothing is made of an unreadable member, or added to its card', async () => {
  await addToSet(client, 'dead', ['{"class":"X']);
  const [{ id }] = await openInspector(redis).rows(UNREADABLE, 'dead');
  for (const command of [{ action: 'duplicate' }, { payload: '[]' }])
    expect(await refusalOf(UNREADABLE, { ...edit, ids: [id], ...command })).toEqual({ unreadable: 1 });
  expect(await refusalOf(UNREADABLE, { action: 'add', name: 'Job', payload: '[]' })).toBe('not_supported');
});
