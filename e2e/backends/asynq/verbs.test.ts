import { expect, onTestFinished, test } from 'vitest';
import { TaskMessage } from '../../../shared/adapters/asynq/schema.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { readKeyspace } from '../../support/keyspace.ts';
import { baseOf, seconds, storeTask } from '../../support/drivers/asynq.ts';

const redis = await redisForFile();
const { client } = redis;
const base = baseOf('q');
const now = seconds(Date.now());

const add = (state, task) => client.pipeline(storeTask('q', state, task)).exec();
const storedMessage = (id) => client.hgetBuffer(`${base}t:${id}`, 'msg');

/** With more fields than a script looks at, and then one that no version of Asynq has. */
function messageOf(fields) {
  const headers = Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`h${index}`, 'v']));
  const known = TaskMessage.encode({ type: 'job', queue: 'q', retry: 3, headers, ...fields }).finish();
  return Buffer.concat([known, Buffer.from([0xa0, 0x06, 0x07])]);
}

const history = {
  retried: 3,
  errorMsg: 'no',
  lastFailedAt: now,
  uniqueKey: `${base}unique:job:`,
  groupKey: 'g',
};
const archive = (id, fields) =>
  add('archived', { score: now, message: { id }, fields: { msg: messageOf({ id, ...history, ...fields }) } });

async function activate(message, leaseEnd = now + 600) {
  await add('active', { message });
  await client.zadd(`${base}lease`, leaseEnd, message.id);
}

async function listen() {
  const [listener, heard] = [client.duplicate(), []];
  onTestFinished(() => listener.disconnect());
  await listener.on('message', (_channel, id) => heard.push(id)).subscribe('asynq:cancel');
  return heard;
}

test.each([
  ['a longer one', Buffer.from('old'), Buffer.alloc(20_000, 0xff)],
  ['one where there was none', undefined, Buffer.from('new')],
  ['none', Buffer.from('old'), undefined],
])('an edited retry changes nothing in the message but the payload, to %s', async (_name, old, edited) => {
  await archive('a', { payload: old });
  const payload = { payload: edited?.toString('base64') ?? '', payloadEncoding: 'base64' };
  await openInspector(redis).act('q', { action: 'retry', state: 'archived', ids: ['a'], ...payload });

  expect(await storedMessage('a')).toEqual(messageOf({ id: 'a', ...history, payload: edited }));
  expect(await client.lrange(`${base}pending`, 0, -1)).toEqual(['a']);
  expect(await client.exists(`${base}archived`)).toBe(0);
});

test('a duplicate has a new id and no past, keeps unknown fields, and leaves the original alone', async () => {
  const payload = Buffer.from([0, 255]);
  await archive('a', { payload });
  await archive('huge', { payload: Buffer.alloc(2 ** 20) });
  const [inspector, original] = [openInspector(redis), await client.hgetallBuffer(`${base}t:a`)];
  const command = { action: 'duplicate', state: 'archived', ids: ['a', 'huge'] };
  expect(await inspector.preview('q', command)).toMatchObject({ count: 1, cautions: [] });
  const [{ detail: id }, huge] = await inspector.outcomes(await inspector.act('q', command));

  expect(await storedMessage(id)).toEqual(messageOf({ id, payload }));
  expect(await client.lrange(`${base}pending`, 0, -1)).toEqual([id]);
  expect(await client.hgetallBuffer(`${base}t:a`)).toEqual(original);
  expect(huge.reason).toBe('too-large-to-rewrite');
});

test('archiving never trims, and warns once Asynq’s next trim would', async () => {
  await client.zadd(`${base}archived`, ...Array.from({ length: 9998 }, (_, index) => [1, index]).flat());
  for (const id of ['a', 'b'])
    await add('aggregating', { score: now, message: { id }, fields: { group: id } });
  const inspector = openInspector(redis);
  const shelve = { action: 'shelve', state: 'aggregating' };

  expect((await inspector.preview('q', { ...shelve, ids: ['a'] })).cautions).toEqual([]);
  for (const both of [{ ids: ['a', 'b'] }, { all: true }])
    expect((await inspector.preview('q', { ...shelve, ...both })).cautions).toMatchObject([
      { caution: 'archive-overflows', count: 2 },
    ]);
  await inspector.act('q', { ...shelve, all: true });
  expect(await client.zcard(`${base}archived`)).toBe(10_000);
});

test('a cancel is sent only for a task that a server holds here, and changes no key', async () => {
  await activate({ id: 'orphan' }, now - 60);
  await add('pending', { message: { id: 'waiting' } });
  await activate({ id: 'a', retry: 1 });
  await activate({ id: 'last' });
  const [inspector, heard, before] = [openInspector(redis), await listen(), await readKeyspace(client)];
  const command = { action: 'cancel', state: 'active', ids: ['orphan', 'waiting', 'a', 'last'] };

  expect((await inspector.preview('q', command)).cautions).toMatchObject([
    { caution: 'cancel-retries', count: 1 },
    { caution: 'cancel-archives', count: 1 },
  ]);
  expect((await inspector.act('q', command)).skips).toEqual({ orphaned: 1, changed: 1 });
  await expect.poll(() => heard).toEqual(['a', 'last']);
  expect(await readKeyspace(client)).toEqual(before);
});

test('a cancel is not sent while another queue runs a task of the same id', async () => {
  await activate({ id: 'shared' });
  await activate({ id: 'own' });
  await client.pipeline(storeTask('other', 'active', { message: { id: 'shared' } })).exec();
  await client.pipeline(storeTask('other', 'pending', { message: { id: 'own' } })).exec();
  const [inspector, heard] = [openInspector(redis), await listen()];

  const { skips } = await inspector.act('q', { action: 'cancel', state: 'active', ids: ['shared', 'own'] });
  expect(skips).toEqual({ 'id-runs-elsewhere': 1 });
  await expect.poll(() => heard).toEqual(['own']);
});

test('a cancel says so when nobody listens, and spares a later run than the one listed', async () => {
  await activate({ id: 'a', retry: 3 });
  const inspector = openInspector(redis);
  const [{ ref }] = await inspector.rows('q', 'active');
  const cancel = async () =>
    (await inspector.act('q', { action: 'cancel', state: 'active', refs: [ref] })).skips;

  expect(await cancel()).toEqual({ unheard: 1 });
  await client.hset(`${base}t:a`, 'msg', messageOf({ id: 'a', retried: 1, lastFailedAt: now }));
  expect(await cancel()).toEqual({ changed: 1 });
});

test('a cancel by a user without the channel is refused, not left in doubt', async () => {
  await activate({ id: 'a' });
  await client.acl('SETUSER', 'mute', 'reset', 'on', '>secret', '~*', '+@all', 'resetchannels');
  const inspector = openInspector({ url: redis.url.replace('//', '//mute:secret@') });

  expect(await inspector.act('q', { action: 'cancel', state: 'active', ids: ['a'] })).toMatchObject({
    error: { code: 'redis_refused' },
    counts: { applied: 0, unknown: 0 },
  });
});
