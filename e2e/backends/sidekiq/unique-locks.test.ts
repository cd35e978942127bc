import { describe, expect, onTestFinished, test } from 'vitest';
import { HOUR } from '../../support/drivers/index.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { readKeyspace } from '../../support/keyspace.ts';
import { addToSet, enqueue, jobText } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();
const { client } = redis;

const DIGEST = 'uniquejobs:0cc175b9c0f1b6a831c399e269772661';
const HOLDERS = `${DIGEST}:LOCKED`;

const uniqueJob = (jid, fields = {}) =>
  jobText(jid, { lock: 'until_executed', lock_digest: DIGEST, ...fields });

/** The keys that sidekiq-unique-jobs leaves once a job has its lock. */
const layouts = {
  async '7 and 8'(jid, key = DIGEST, index = 'uniquejobs:digests') {
    await client.mset(key, jid, `${key}:INFO`, '{"worker":"Job","lock_args":["é"]}');
    await client.hset(`${key}:LOCKED`, jid, '1700000000.1234567');
    await client.zadd(index, '1700000000.1234567', key);
  },
  async 9(jid) {
    await client.hset(HOLDERS, jid, '{"worker":"Job","type":"until_executed"}');
    await client.zadd('uniquejobs:digests', '1700000000.1234567', DIGEST);
  },
};
const lock = layouts['7 and 8'];

const lockKeys = () => client.keys('*uniquejobs:*');
const remove = (inspector, id) => inspector.act('q', { action: 'remove', state: 'enqueued', ids: [id] });
const undo = (inspector, { id }) => inspector.act('q', { action: 'undo', operation: id });

describe.each(Object.keys(layouts))('with the keys of version %s', (version) => {
  test.each([
    [{ action: 'remove', state: 'enqueued', ids: ['a'] }, undefined],
    [{ action: 'drain' }, undefined],
    [{ action: 'remove', state: 'scheduled', ids: ['a'] }, 'schedule'],
    [{ action: 'clean', state: 'retry' }, 'retry'],
  ])('%o releases the lock, and undo restores it', async (command, set) => {
    await enqueue(client, [jobText('plain')]);
    await (set ? addToSet(client, set, [uniqueJob('a')]) : enqueue(client, [uniqueJob('a')]));
    await layouts[version]('a');
    const before = await readKeyspace(client);
    const inspector = openInspector(redis);

    const removal = await inspector.act('q', command);
    expect(await lockKeys()).toEqual([]);
    await undo(inspector, removal);
    expect(await readKeyspace(client)).toEqual(before);
  });

  test('undo skips a job whose lock a newer one has taken', async () => {
    await enqueue(client, [uniqueJob('a')]);
    await layouts[version]('a');
    const inspector = openInspector(redis);
    const removal = await remove(inspector, 'a');
    await enqueue(client, [uniqueJob('newer')]);
    await layouts[version]('newer');
    const before = await readKeyspace(client);

    expect((await undo(inspector, removal)).skips).toEqual({ 'id-taken': 1 });
    expect(await readKeyspace(client)).toEqual(before);
  });
});

test('a job that names a lock which another holds leaves it alone, and can be put back', async () => {
  await enqueue(client, [uniqueJob('old'), uniqueJob('holder')]);
  await lock('holder');
  const before = await readKeyspace(client);
  const inspector = openInspector(redis);

  const removal = await remove(inspector, 'old');
  expect(await readKeyspace(client)).toEqual({ ...before, 'queue:q': [uniqueJob('holder')] });
  await undo(inspector, removal);
  expect(await readKeyspace(client)).toEqual(before);
});

test.each(['a', 'b'])('of two holders, removing %s leaves the other its hold', async (removed) => {
  await enqueue(client, [uniqueJob('a', { lock_limit: 2 }), uniqueJob('b', { lock_limit: 2 })]);
  await lock('a');
  await lock('b');
  const before = await readKeyspace(client);
  const inspector = openInspector(redis);

  const removal = await remove(inspector, removed);
  expect(await client.hkeys(HOLDERS)).toEqual([removed === 'a' ? 'b' : 'a']);
  expect(await client.zrange('uniquejobs:digests', 0, -1)).toEqual([DIGEST]);
  await undo(inspector, removal);
  expect(await readKeyspace(client)).toEqual(before);
});

test('a lock with a time to live gets its old expiry back', async () => {
  await enqueue(client, [uniqueJob('a', { lock: 'until_expired' })]);
  await lock('a', DIGEST, 'uniquejobs:expiring_digests');
  const expiring = [DIGEST, HOLDERS, `${DIGEST}:INFO`];
  const expiresAt = Date.now() + HOUR;
  for (const key of expiring) await client.pexpireat(key, expiresAt);
  const before = await readKeyspace(client);
  const inspector = openInspector(redis);

  const removal = await remove(inspector, 'a');
  expect(await lockKeys()).toEqual([]);
  await undo(inspector, removal);
  expect(await readKeyspace(client)).toEqual(before);
  for (const key of expiring) expect(await client.pexpiretime(key)).toBeCloseTo(expiresAt, -3);
});

test('a lock that would have expired by the undo stays released', async () => {
  await enqueue(client, [uniqueJob('a')]);
  await lock('a');
  await client.pexpire(HOLDERS, 1000);
  await client.set('lock-lifetime', '', 'PX', 1100);
  const inspector = openInspector(redis);
  const removal = await remove(inspector, 'a');
  await expect.poll(() => client.exists('lock-lifetime'), { timeout: 30_000 }).toBe(0);

  expect((await undo(inspector, removal)).counts.applied).toBe(1);
  expect(await client.exists(HOLDERS)).toBe(0);
});

test('600 jobs in a namespace, every other with a lock of its own, are drained and put back', async () => {
  await client.sadd('app:queues', 'q');
  for (let index = 0; index < 600; index++) {
    const [jid, digest] = [`job-${index}`, `uniquejobs:${index}`];
    await client.lpush('app:queue:q', index % 2 ? jobText(jid) : uniqueJob(jid, { lock_digest: digest }));
    if (index % 2 === 0) await lock(jid, `app:${digest}`, 'app:uniquejobs:digests');
  }
  const before = await readKeyspace(client);
  const inspector = openInspector(redis);

  const drain = await inspector.act('q', { action: 'drain' });
  expect(await lockKeys()).toEqual([]);
  await undo(inspector, drain);
  expect(await readKeyspace(client)).toEqual(before);
});

test('a digest that is no text, or that names other keys, changes none of them', async () => {
  await client.mset('session', 'a', 'session:INFO', 'kept', 'text:LOCKED', 'kept');
  const others = await readKeyspace(client);
  const digests = ['session', 'text', 'queues', '', 7, null, {}];
  await enqueue(
    client,
    digests.map((digest) => uniqueJob('a', { lock_digest: digest })),
  );

  const drain = await openInspector(redis).act('q', { action: 'drain' });
  expect(drain.counts.applied).toBe(digests.length);
  expect(await readKeyspace(client)).toEqual({ ...others, queues: ['q'] });
});

test('obliterate releases locks, on a full Redis too', async () => {
  await enqueue(client, [uniqueJob('a')]);
  await lock('a');
  await client.config('SET', 'maxmemory', 1);
  onTestFinished(() => client.config('SET', 'maxmemory', 0));
  await openInspector(redis).act('q', { action: 'obliterate', confirm: 'q' });
  expect(await client.keys('*')).toEqual([]);
});
