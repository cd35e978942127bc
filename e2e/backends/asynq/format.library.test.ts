import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { redisForFile } from '../../support/inspector.ts';
import { FAR_OFF } from '../../support/asynq-oracle/client.ts';
import { prepareOracles, startFromScenario } from '../../support/asynq-oracle/fixtures.ts';
import { versions } from '../../support/asynq-oracle/versions.ts';

// What the adapter assumes of Asynq, checked on the library alone.

const redis = await redisForFile();
const { client } = redis;

const key = (name) => `asynq:{mail}:${name}`;
const field = (id, name) => client.hget(key(`t:${id}`), name);
const stateOf = (id) => field(id, 'state');
const secondsOf = (time) => Math.floor(Date.parse(time) / 1000);
const md5 = (text) => createHash('md5').update(text).digest('hex');

describe.each(versions)('Asynq %s', (version) => {
  const openOracle = prepareOracles(version, redis);
  const isBefore25 = version === '0.24.1';

  describe('with tasks in every state', () => {
    startFromScenario(version, redis);

    test('scores are seconds: when due, when archived, and when a completed task expires', async () => {
      const oracle = await openOracle();
      const info = (id) => oracle.inspect('GetTaskInfo', 'mail', id);
      const score = async (state) => Number(await client.zscore(key(state), `${state}-plain`));

      expect(await score('scheduled')).toBe(secondsOf((await info('scheduled-plain')).NextProcessAt));
      expect(await score('retry')).toBe(secondsOf((await info('retry-plain')).NextProcessAt));
      // The library reads its clock twice for each of these, so a second may turn in between.
      const failedAt = secondsOf((await info('archived-plain')).LastFailedAt);
      expect((await score('archived')) - failedAt).toBeOneOf([0, 1]);
      const completedAt = secondsOf((await info('completed-plain')).CompletedAt);
      expect((await score('completed')) - FAR_OFF - completedAt).toBeOneOf([0, 1]);
    });

    test('failed is a counter of attempts, processed includes it, and paused is a flag', async () => {
      expect(await client.mget(key('failed'), key('processed'))).toEqual(['5', '7']);
      await (await openOracle()).inspect('PauseQueue', 'mail');
      expect(await client.type(key('paused'))).toBe('string');
      expect(await client.llen(key('pending'))).toBe(3);
    });

    test('a lock outlives failure but not success, and a grouped task’s hash does not name it', async () => {
      const owners = await client.mget(await client.keys(key('unique:*')));
      expect(new Set(owners)).toEqual(
        new Set(
          ['aggregating', 'archived', 'pending', 'retry', 'scheduled'].map((state) => `${state}-unique`),
        ),
      );
      expect(await field('pending-unique', 'unique_key')).toBe(key(`unique:work:${md5('pending-unique')}`));
      expect(await field('aggregating-unique', 'unique_key')).toBeNull();
    });

    test('pending_since is in nanoseconds, stays when a task is archived, and RunTask does not set it', async () => {
      const oracle = await openOracle();
      const since = await field('pending-plain', 'pending_since');
      expect(since).toMatch(/^\d{19}$/);
      await oracle.inspect('ArchiveTask', 'mail', 'pending-plain');
      expect(await field('pending-plain', 'pending_since')).toBe(since);
      await oracle.inspect('RunTask', 'mail', 'archived-plain');
      expect(await field('archived-plain', 'pending_since')).toBeNull();
    });

    test('the Inspector’s trimming leaves a hash that is in no set and still blocks its id', async () => {
      const oracle = await openOracle();
      await client.zadd(key('archived'), 1, 'archived-plain');
      await oracle.inspect('ArchiveTask', 'mail', 'retry-plain');

      expect(await client.zscore(key('archived'), 'archived-plain')).toBeNull();
      expect(await stateOf('archived-plain')).toBe('archived');
      await expect(oracle.enqueue('mail', { id: 'archived-plain' })).rejects.toThrow(/ID conflicts/);
      await expect(oracle.inspect('DeleteTask', 'mail', 'archived-plain')).rejects.toThrow(
        /not found in zset/,
      );
    });

    test('a server’s trimming deletes the hash too, from 0.25 on', async () => {
      const oracle = await openOracle();
      await client.zadd(key('archived'), 1, 'archived-plain');
      await oracle.handle({ work: { error: 'no', skipRetry: true } });
      await oracle.serve(['mail']);

      await expect.poll(() => client.zscore(key('archived'), 'archived-plain')).toBeNull();
      expect(await stateOf('archived-plain')).toBe(isBefore25 ? 'archived' : null);
    });

    test('a task that left a group by RunTask returns to it after a failure, unlisted', async () => {
      const oracle = await openOracle();
      await oracle.inspect('DeleteAllPendingTasks', 'mail');
      await oracle.inspect('RunTask', 'mail', 'aggregating-unique');
      await oracle.handle({ work: { error: 'no' } });
      await oracle.serve(['mail'], { retryDelay: 0 });

      await expect.poll(() => client.zrange(key('g:weekly:eu'), 0, -1)).toEqual(['aggregating-unique']);
      expect(await client.smembers(key('groups'))).toEqual(['daily']);
    });
  });

  test('the lock of a task with no payload has an empty digest', async () => {
    await (await openOracle()).enqueue('mail', { id: 'a', unique: 3600 });
    expect(await client.get(key('unique:work:'))).toBe('a');
  });

  test('a scheduled task with a group has no group in its hash, and comes due as pending', async () => {
    const oracle = await openOracle();
    await oracle.enqueue('mail', { id: 'a', group: 'daily', delay: FAR_OFF });
    expect(await field('a', 'group')).toBeNull();

    await oracle.inspect('PauseQueue', 'mail');
    await client.zadd(key('scheduled'), 1, 'a');
    await oracle.serve(['mail']);
    await expect.poll(() => stateOf('a')).toBe('pending');
    expect(await field('a', 'pending_since')).toMatch(/^\d{19}$/);
  });

  test('from 0.25 on a producer registers a queue only once, and a server never does', async () => {
    const oracle = await openOracle();
    await oracle.enqueue('mail', {});
    await oracle.inspect('DeleteQueue', 'mail', true);
    await oracle.enqueue('mail', {});
    await oracle.serve(['other']);

    await expect.poll(() => client.zcard('asynq:servers')).toBe(1);
    expect(await client.smembers('asynq:queues')).toEqual(isBefore25 ? ['mail'] : []);
    expect(await client.llen(key('pending'))).toBe(1);
  });

  test('a pending id with no hash becomes an active stub that blocks DeleteQueue', async () => {
    const oracle = await openOracle();
    await oracle.enqueue('mail', { id: 'a' });
    await client.del(key('t:a'));
    await expect(oracle.inspect('GetQueueInfo', 'mail')).rejects.toThrow(/arithmetic/);
    await oracle.serve(['mail']);

    await expect.poll(() => client.hgetall(key('t:a'))).toEqual({ state: 'active' });
    await expect(oracle.inspect('DeleteQueue', 'mail', true)).rejects.toThrow(/active tasks/);
  });

  test('a shutdown gives its task back at the front of pending, with no pending_since', async () => {
    const oracle = await openOracle();
    await oracle.handle({ work: { hang: true } });
    for (const id of ['first', 'second']) await oracle.enqueue('mail', { id });
    await oracle.serve(['mail']);
    await expect.poll(oracle.runs).toHaveLength(1);
    await oracle.shutdown();

    expect(await client.lrange(key('pending'), 0, -1)).toEqual(['second', 'first']);
    expect(await field('first', 'pending_since')).toBeNull();
  });

  test('listing servers is a write, which drops expired entries from the index', async () => {
    await client.zadd('asynq:servers', 1, 'asynq:servers:{gone:1:a}');
    await (await openOracle()).inspect('Servers');
    expect(await client.exists('asynq:servers')).toBe(0);
  });
});
