import { describe, expect, test } from 'vitest';
import { admin, openInspector, redisForFile } from '../../support/inspector.ts';
import { checkpoint } from '../../support/keyspace.ts';
import { record } from '../../support/recording.ts';
import { FAR_OFF } from '../../support/asynq-oracle/client.ts';
import { prepareOracles, startFromScenario } from '../../support/asynq-oracle/fixtures.ts';
import { versions } from '../../support/asynq-oracle/versions.ts';

// From one start, the library's Inspector and our operation must leave the same bytes in the same keys.
// Each deliberate difference is written into what the test expects.

const redis = await redisForFile();

const startedAt = Math.floor(Date.now() / 1000);
const key = (name) => `asynq:{mail}:${name}`;
const pairsOf = (parts) => parts.flatMap((part, index) => (index % 2 ? [[parts[index - 1], part]] : []));
const keeping = (keyspace, isKept) => Object.fromEntries(Object.entries(keyspace).filter(isKept));

async function readBytes() {
  const { keys } = await record(redis.client);
  return Object.fromEntries(
    keys.map(({ key, type, parts }) => [key, type === 'hash' ? Object.fromEntries(pairsOf(parts)) : parts]),
  );
}

function withoutLockOf(keyspace, id) {
  const rest = keeping(keyspace, ([name, value]) => !(name.startsWith(key('unique:')) && value[0] === id));
  expect(rest, `the library leaks the lock of ${id}`).not.toEqual(keyspace);
  return rest;
}

const tasksIn = (...states) =>
  states.flatMap((state) => ['plain', 'unique'].map((kind) => [state, `${state}-${kind}`]));

describe.each(versions)('Asynq %s', (version) => {
  const openOracle = prepareOracles(version, redis);
  startFromScenario(version, redis);

  /** Each of `calls` is the name of an Inspector method and its arguments after the queue. */
  async function bothWays(calls, command, caller = admin) {
    const oracle = await openOracle();
    const rewind = await checkpoint(redis.client);
    const before = await readBytes();
    for (const [method, ...rest] of calls) await oracle.inspect(method, 'mail', ...rest);
    const theirs = await readBytes();
    expect(theirs).not.toEqual(before);

    await rewind();
    const operation = await openInspector(redis).act('mail', command, caller);
    expect(operation).toMatchObject({ status: 'done', counts: { skipped: 0, unknown: 0 } });
    return { ours: await readBytes(), theirs };
  }

  test.each(tasksIn('archived', 'retry', 'scheduled'))(
    'retry is RunTask, and also notes when the wait began: %s, %s',
    async (state, id) => {
      const { ours, theirs } = await bothWays([['RunTask', id]], { action: 'retry', state, ids: [id] });
      theirs[key(`t:${id}`)].pending_since = expect.stringMatching(/^\d{19}$/);
      expect(ours).toEqual(theirs);
    },
  );

  test.each(tasksIn('completed', 'aggregating'))(
    'so is the retry that only an agent has: %s, %s',
    async (state, id) => {
      const command = { action: 'retry', state, ids: [id] };
      const { ours, theirs } = await bothWays([['RunTask', id]], command, { ...admin, via: 'mcp' });
      theirs[key(`t:${id}`)].pending_since = expect.stringMatching(/^\d{19}$/);
      expect(ours).toEqual(theirs);
    },
  );

  test.each([
    ...tasksIn('pending', 'scheduled', 'retry', 'archived', 'completed'),
    ['aggregating', 'aggregating-plain'],
  ])('remove is DeleteTask: %s, %s', async (state, id) => {
    const { ours, theirs } = await bothWays([['DeleteTask', id]], { action: 'remove', state, ids: [id] });
    expect(ours).toEqual(theirs);
  });

  test('remove is DeleteTask for the last of a group, and also releases its lock', async () => {
    const id = 'aggregating-unique';
    const command = { action: 'remove', state: 'aggregating', ids: [id] };
    const { ours, theirs } = await bothWays([['DeleteTask', id]], command);
    expect(ours).toEqual(withoutLockOf(theirs, id));
  });

  test('remove, like DeleteTask, spares a lock that has passed to another task', async () => {
    const id = 'archived-unique';
    const lock = await redis.client.hget(key(`t:${id}`), 'unique_key');
    await redis.client.del(lock);
    await (await openOracle()).enqueue('mail', { id: 'heir', type: 'send', payload: id, unique: FAR_OFF });

    const command = { action: 'remove', state: 'archived', ids: [id] };
    const { ours, theirs } = await bothWays([['DeleteTask', id]], command);
    expect(ours).toEqual(theirs);
    expect(ours[lock]).toEqual(['heir']);
  });

  test.each([
    ['scheduled', 'DeleteAllScheduledTasks'],
    ['retry', 'DeleteAllRetryTasks'],
    ['archived', 'DeleteAllArchivedTasks'],
    ['completed', 'DeleteAllCompletedTasks'],
  ])('cleaning %s is %s', async (state, method) => {
    const { ours, theirs } = await bothWays([[method]], { action: 'clean', state });
    expect(ours).toEqual(theirs);
  });

  test.each([
    ['pending', 3],
    ['retry', 2],
    ['archived', 3],
    ['completed', 2],
  ])('a grace window on %s counts from a time that the library stored', async (state, count) => {
    const inspector = openInspector(redis);
    const olderThan = async (graceMs) =>
      (await inspector.preview('mail', { action: 'clean', state, graceMs })).count;
    expect(await olderThan(3_600_000)).toBe(0);
    await expect.poll(() => olderThan(1)).toBe(count);
  });

  test.each([
    [{ action: 'clean', state: 'pending' }, ['Pending']],
    [{ action: 'drain' }, ['Pending']],
    [{ action: 'drain', includeDelayed: true }, ['Pending', 'Scheduled', 'Retry']],
  ])('%j is DeleteAll of %j, and also releases the locks of pending tasks', async (command, states) => {
    const calls = states.map((state) => [`DeleteAll${state}Tasks`]);
    const { ours, theirs } = await bothWays(calls, command);
    expect(ours).toEqual(withoutLockOf(theirs, 'pending-unique'));
  });

  test.each(tasksIn('pending', 'scheduled', 'retry', 'aggregating'))(
    'archive is ArchiveTask: %s, %s',
    async (state, id) => {
      const { ours, theirs } = await bothWays([['ArchiveTask', id]], { action: 'shelve', state, ids: [id] });
      const archiveOf = (keyspace) => new Set(pairsOf(keyspace[key('archived')]).map(([, member]) => member));
      expect(archiveOf(ours)).toEqual(archiveOf(theirs));
      expect(ours).toEqual({ ...theirs, [key('archived')]: expect.anything() });
      expect(Number(await redis.client.zscore(key('archived'), id))).toBeGreaterThanOrEqual(startedAt);
    },
  );

  test.each([
    [{ payload: '{"n":9007199254740993}' }, { payload: '{"n":9007199254740993}' }],
    [
      { payload: '', maxAttempts: 1, delayMs: 3_600_000 },
      { maxRetry: 0, delay: 3600 },
    ],
  ])('adding %j is Enqueue, and lists the queue', async (command, options) => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    await redis.client.srem('asynq:queues', 'mail');
    const rewind = await checkpoint(redis.client);
    const [{ id }] = await inspector.outcomes(
      await inspector.act('mail', { action: 'add', name: 'work', ...command }),
    );
    const [ours, ourTask] = [await readBytes(), await oracle.inspect('GetTaskInfo', 'mail', id)];

    await rewind();
    const theirTask = await oracle.enqueue('mail', { id, ...options });
    const theirs = await readBytes();
    if (options.delay) theirs[key('scheduled')][0] = expect.any(String);
    else theirs[key(`t:${id}`)].pending_since = expect.stringMatching(/^\d{19}$/);
    expect(ours).toEqual(theirs);
    expect(Date.parse(ourTask.NextProcessAt)).toBeGreaterThanOrEqual(
      (startedAt + (options.delay ?? 0)) * 1000,
    );
    expect(Date.parse(ourTask.NextProcessAt)).toBeLessThanOrEqual(Date.parse(theirTask.NextProcessAt));
  });

  test('pause is PauseQueue', async () => {
    const { ours, theirs } = await bothWays([['PauseQueue']], { action: 'pause' });
    const pausedAt = { [key('paused')]: [expect.stringMatching(/^\d{10}$/)] };
    expect(theirs).toMatchObject(pausedAt);
    expect(ours).toEqual({ ...theirs, ...pausedAt });
  });

  test('resume is UnpauseQueue', async () => {
    await (await openOracle()).inspect('PauseQueue', 'mail');
    const { ours, theirs } = await bothWays([['UnpauseQueue']], { action: 'resume' });
    expect(ours).toEqual(theirs);
  });

  test('a second pause is an error to the library and a reported no-op to us', async () => {
    const oracle = await openOracle();
    await oracle.inspect('PauseQueue', 'mail');
    const before = await readBytes();
    await expect(oracle.inspect('PauseQueue', 'mail')).rejects.toThrow(/already paused/);

    const operation = await openInspector(redis).act('mail', { action: 'pause' });
    expect(operation).toMatchObject({ status: 'done', skips: { 'no-change': 1 } });
    expect(await readBytes()).toEqual(before);
  });

  test('obliterate is a forced DeleteQueue, and also deletes what that leaves', async () => {
    const { ours, theirs } = await bothWays([['DeleteQueue', true]], {
      action: 'obliterate',
      confirm: 'mail',
    });
    const leftovers = Object.keys(theirs).filter((name) => name.startsWith(key('')));
    const kinds = leftovers.map((name) => /^(t:)?[a-z]+/.exec(name.slice(key('').length))[0]);

    expect(new Set(kinds)).toEqual(
      new Set(['completed', 't:completed', 'groups', 'g', 't:aggregating', 'unique', 'processed', 'failed']),
    );
    expect(ours).toEqual(keeping(theirs, ([name]) => !leftovers.includes(name)));
  });

  test.each([
    ['pending', 'work'],
    ['scheduled', 'work'],
    ['retry', 'send'],
    ['archived', 'send'],
    ['aggregating', 'work'],
  ])('a unique task that we removed from %s can be enqueued again', async (state, type) => {
    const oracle = await openOracle();
    const id = `${state}-unique`;
    const enqueueTwin = () => oracle.enqueue('mail', { type, payload: id, unique: FAR_OFF });
    await expect(enqueueTwin()).rejects.toThrow('task already exists');

    await openInspector(redis).act('mail', { action: 'remove', state, ids: [id] });
    await expect(enqueueTwin()).resolves.toMatchObject({ Type: type });
  });
});
