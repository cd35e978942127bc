import { expect, test } from 'vitest';
import { connectAgent } from '../../support/agent.ts';
import { consoleForTest, signedInClient } from '../../support/api.ts';
import { openApp } from '../../support/bullmq.ts';
import { runCli } from '../../support/console.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();
const LIMIT = 256 * 1024;

test('the API names the field and says what it must be', async () => {
  await openApp(redis, 'q');
  const api = await signedInClient(await consoleForTest({ redisUrl: redis.url }));
  const queue = await api.queueId('q');
  const add = (fields) =>
    api.post('/operations', { queue, action: 'add', name: 'n', payload: '{}', ...fields });
  const refusals = [
    [add({ delayMs: 1e15 }), '`delayMs` must be at most 10 years.'],
    [add({ maxAttempts: 1.5 }), '`maxAttempts` must be a whole number.'],
    [add({ maxAttempts: 2000, name: ' ' }), '`name` must not be empty. `maxAttempts` must be at most 1,000.'],
    [add({ reason: 'x'.repeat(1001) }), '`reason` must have at most 1,000 characters.'],
    [add({ delay: 5 }), 'The request has no field `delay`.'],
    [add({ payloadEncoding: 'hex' }), '`payloadEncoding` must be one of utf8, base64.'],
    [api.post('/operations', []), 'The request must be a JSON object.'],
    [api.post('/scans', { where: { ' ': 1 } }), expect.stringContaining('has a key that must not be blank.')],
    [api.get(`/queues/${queue}/jobs?limit=many`), '`state` is missing. `limit` must be a number.'],
    [api.get('/audit/verification?head=1'), expect.stringMatching(/^`head` must be a step’s number/)],
  ];

  for (const [answer, message] of refusals)
    expect(await answer).toMatchObject({
      status: 400,
      body: { error: { code: 'invalid_request', message } },
    });
});

test('an agent and the command line are told in the same words', async () => {
  const { call } = await connectAgent({ redisUrl: redis.url });
  await expect(call('search_jobs', { limit: 999 })).rejects.toThrow('limit: must be at most 50');
  await expect(call('search_jobs', { from: 'today' })).rejects.toThrow('from: must be a time such as');
  await expect(runCli(['audit', 'list', '--limit', '999'])).rejects.toThrow('must be at most 200');
});

test('a payload’s limit counts the bytes that Redis would store', async () => {
  await openApp(redis, 'q');
  const inspector = openInspector(redis);
  const add = (fields) => inspector.act('q', { action: 'add', name: 'n', ...fields });
  const atLimit = JSON.stringify('é'.repeat(LIMIT / 2 - 1));

  expect(await add({ payload: `${atLimit} ` })).toMatchObject({
    status: 'denied',
    error: { message: 'The payload is 262,145 bytes, and can be at most 262,144 (256 KiB).' },
  });
  expect(await add({ payload: atLimit })).toMatchObject({ status: 'done' });
  // As base64 it is a third longer than the limit.
  const payload = Buffer.from(atLimit).toString('base64');
  expect(await add({ payload, payloadEncoding: 'base64' })).toMatchObject({ status: 'done' });
  expect((await inspector.rows('q', 'waiting')).map(({ payloadBytes }) => payloadBytes)).toEqual([
    LIMIT,
    LIMIT,
  ]);
});
