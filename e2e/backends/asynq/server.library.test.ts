import { describe, expect, test } from 'vitest';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { FAR_OFF } from '../../support/asynq-oracle/client.ts';
import { prepareOracles, startFromScenario } from '../../support/asynq-oracle/fixtures.ts';
import { versions } from '../../support/asynq-oracle/versions.ts';

// What the library's real server does after our writes, and what we read of it while it runs.

const redis = await redisForFile();

const obliterate = { action: 'obliterate', confirm: 'mail' };

describe.each(versions)('Asynq %s', (version) => {
  const openOracle = prepareOracles(version, redis);

  describe('with tasks in every state', () => {
    startFromScenario(version, redis);

    test('a server finishes the tasks we retried, after the backlog and with their bytes intact', async () => {
      const [oracle, inspector] = [await openOracle(), openInspector(redis)];
      const expected = await oracle.inspect('ListPendingTasks', 'mail');
      for (const id of ['archived-binary', 'archived-unique', 'retry-plain', 'scheduled-plain']) {
        expected.push(await oracle.inspect('GetTaskInfo', 'mail', id));
        await inspector.act('mail', { action: 'retry', state: id.split('-')[0], ids: [id] });
      }
      const before = await oracle.inspect('GetQueueInfo', 'mail');
      await oracle.serve(['mail']);

      await expect
        .poll(() => oracle.inspect('GetQueueInfo', 'mail'))
        .toMatchObject({
          Pending: 0,
          Active: 0,
          ProcessedTotal: before.ProcessedTotal + expected.length,
          FailedTotal: before.FailedTotal,
        });
      expect(await oracle.runs()).toEqual(
        expected.map(({ ID, Payload, Retried }) => ({ id: ID, payload: Payload, retried: Retried })),
      );
      // Its success released the lock that the retry had kept.
      await expect(
        oracle.enqueue('mail', { type: 'send', payload: 'archived-unique', unique: FAR_OFF }),
      ).resolves.toMatchObject({ Queue: 'mail' });
    });
  });

  test('a server runs what we added, duplicated and edited', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    await oracle.enqueue('mail', { id: 'a', payload: 'old', unique: FAR_OFF });
    await oracle.inspect('ArchiveTask', 'mail', 'a');
    const outcomeOf = async (command) => (await inspector.outcomes(await inspector.act('mail', command)))[0];
    const added = await outcomeOf({ action: 'add', name: 'work', payload: 'added' });
    const copy = await outcomeOf({ action: 'duplicate', state: 'archived', ids: ['a'] });
    await outcomeOf({ action: 'retry', state: 'archived', ids: ['a'], payload: 'edited' });
    await oracle.serve(['mail']);

    await expect
      .poll(() => oracle.inspect('GetQueueInfo', 'mail'))
      .toMatchObject({ Size: 0, ProcessedTotal: 3, FailedTotal: 0 });
    expect((await oracle.runs()).map(({ id, payload }) => [id, atob(payload)])).toEqual([
      [added.id, 'added'],
      [copy.detail, 'old'],
      ['a', 'edited'],
    ]);
    expect(await redis.client.keys('*:unique:*')).toEqual([]);
  });

  test('a cancel ends the handler, and its task is retried or archived as the preview says', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    await oracle.handle({ work: { hang: true } });
    for (const [id, maxRetry] of [
      ['again', 1],
      ['last', 0],
      ['spared', 0],
    ])
      await oracle.enqueue('mail', { id, maxRetry });
    await oracle.serve(['mail'], { concurrency: 3 });
    await expect.poll(oracle.runs).toHaveLength(3);
    await expect.poll(() => redis.client.pubsub('NUMSUB', 'asynq:cancel')).toEqual(['asynq:cancel', 1]);
    const command = { action: 'cancel', state: 'active', ids: ['again', 'last'] };
    const { cautions } = await inspector.preview('mail', command);

    expect(cautions.map(({ caution }) => caution)).toEqual(['cancel-retries', 'cancel-archives']);
    expect(await inspector.act('mail', command)).toMatchObject({ counts: { applied: 2 } });
    const cancelled = (ID) => [{ ID, LastErr: 'context canceled' }];
    await expect.poll(() => oracle.inspect('ListRetryTasks', 'mail')).toMatchObject(cancelled('again'));
    await expect.poll(() => oracle.inspect('ListArchivedTasks', 'mail')).toMatchObject(cancelled('last'));
    expect(await oracle.inspect('ListActiveTasks', 'mail')).toMatchObject([{ ID: 'spared' }]);
  });

  test('a server takes nothing while we have paused, and the backlog in order once we resume', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    await oracle.enqueue('mail', { id: 'first' });
    await inspector.act('mail', { action: 'pause' });
    await oracle.enqueue('mail', { id: 'second' });

    // Each poll tries the two queues in a random order, so an open `mail` would not be passed over 30 times.
    const witnesses = Array.from({ length: 30 }, (_, index) => `witness-${index}`);
    for (const id of witnesses) await oracle.enqueue('other', { id });
    await oracle.serve(['mail', 'other']);
    await expect.poll(async () => idsOf(await oracle.runs())).toEqual(witnesses);
    expect(await oracle.inspect('GetQueueInfo', 'mail')).toMatchObject({ Paused: true, Pending: 2 });

    await inspector.act('mail', { action: 'resume' });
    await expect.poll(async () => idsOf(await oracle.runs())).toEqual([...witnesses, 'first', 'second']);
  });

  test('a task with no retries left gets one more run, as the preview warns', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    const archived = async () => (await oracle.inspect('GetQueueInfo', 'mail')).Archived;
    await oracle.handle({ work: { error: 'no' } });
    await oracle.enqueue('mail', { id: 'a', maxRetry: 1 });
    await oracle.serve(['mail'], { retryDelay: 0 });
    await expect.poll(archived).toBe(1);

    const command = { action: 'retry', state: 'archived', ids: ['a'] };
    const { cautions } = await inspector.preview('mail', command);
    expect(cautions).toMatchObject([{ caution: 'last-attempt', count: 1 }]);
    await inspector.act('mail', command);
    await expect.poll(archived).toBe(1);
    expect((await oracle.runs()).map(({ retried }) => retried)).toEqual([0, 1, 1]);
  });

  test('a task past its deadline fails again without reaching the handler, as the preview warns', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    await oracle.enqueue('mail', { id: 'a', deadline: new Date('2020-01-01T00:00:00Z') });
    await oracle.inspect('ArchiveTask', 'mail', 'a');

    const command = { action: 'retry', state: 'archived', ids: ['a'] };
    const { cautions } = await inspector.preview('mail', command);
    expect(cautions).toMatchObject([{ caution: 'deadline-passed', count: 1 }]);
    await inspector.act('mail', command);
    await oracle.serve(['mail']);
    await expect
      .poll(() => oracle.inspect('GetTaskInfo', 'mail', 'a'))
      .toMatchObject({ LastErr: 'context deadline exceeded' });
    expect(await oracle.runs()).toEqual([]);
  });

  test('concurrency is the sum over the servers that take from the queue', async () => {
    const [own, shared, other] = [await openOracle(), await openOracle(), await openOracle()];
    const inspector = openInspector(redis);
    const concurrency = async () => (await inspector.queue('mail'))?.concurrency;

    await other.serve(['other'], { concurrency: 20 });
    await own.serve(['mail'], { concurrency: 3 });
    await expect.poll(concurrency).toEqual({ value: 3, source: 'workers', shared: false });
    await shared.serve(['mail', 'other'], { concurrency: 4 });
    await expect.poll(concurrency).toEqual({ value: 7, source: 'workers', shared: true });

    await shared.quiet();
    await expect.poll(concurrency).toEqual({ value: 3, source: 'workers', shared: false });
    await own.shutdown();
    await expect.poll(concurrency).toBeNull();
  });

  test('a running task is neither removed nor obliterated, and we see it orphaned after a crash', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    await oracle.handle({ work: { hang: true } });
    await oracle.enqueue('mail', { id: 'a' });
    await oracle.serve(['mail']);
    await expect.poll(oracle.runs).toHaveLength(1);

    const removal = await inspector.act('mail', { action: 'remove', state: 'active', ids: ['a'] });
    expect(removal.skips).toEqual({ locked: 1 });
    expect(await inspector.act('mail', obliterate)).toMatchObject({ error: { code: 'conflict' } });
    expect(await oracle.inspect('GetQueueInfo', 'mail')).toMatchObject({ Active: 1, Paused: false });
    expect((await inspector.queue('mail')).warnings).toEqual([]);

    await oracle.kill();
    await redis.client.zadd('asynq:{mail}:lease', 'XX', 1, 'a');
    const survivor = await openOracle();
    expect(await survivor.inspect('ListActiveTasks', 'mail')).toMatchObject([{ ID: 'a', IsOrphaned: true }]);
    expect((await inspector.queue('mail')).warnings).toEqual([
      expect.stringMatching(/^1 active task has lost its server/),
    ]);

    await survivor.serve(['mail']);
    await expect.poll(async () => idsOf(await inspector.rows('mail', 'retry'))).toEqual(['a']);
  });

  test('an active id with no task is passed over by recovery, and removing it frees the queue', async () => {
    const [crashing, survivor, inspector] = [await openOracle(), await openOracle(), openInspector(redis)];
    await crashing.handle({ work: { hang: true } });
    for (const id of ['stub', 'real']) await crashing.enqueue('mail', { id });
    await redis.client.del('asynq:{mail}:t:stub');
    await crashing.serve(['mail']);
    await expect.poll(crashing.runs).toHaveLength(1);
    await crashing.kill();

    await redis.client.zadd('asynq:{mail}:lease', 'XX', 1, 'stub', 2, 'real');
    await survivor.serve(['mail']);
    await expect.poll(async () => idsOf(await inspector.rows('mail', 'retry'))).toEqual(['real']);
    expect(await inspector.rows('mail', 'active')).toMatchObject([{ id: 'stub', problem: 'data-missing' }]);

    await inspector.act('mail', { action: 'remove', state: 'active', ids: ['stub'] });
    expect(await redis.client.exists('asynq:{mail}:lease', 'asynq:{mail}:t:stub')).toBe(0);
    await expect(survivor.inspect('DeleteQueue', 'mail', true)).resolves.toBeNull();
  });

  test('a queue that we obliterated under a live server goes on working', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    await oracle.enqueue('mail', { id: 'old', delay: FAR_OFF });
    await oracle.serve(['mail']);
    await expect.poll(() => oracle.inspect('Servers')).toHaveLength(1);
    expect(await inspector.act('mail', obliterate)).toMatchObject({ status: 'done', counts: { applied: 1 } });

    await oracle.enqueue('mail', { id: 'new' });
    await expect
      .poll(() => oracle.inspect('GetQueueInfo', 'mail'))
      .toMatchObject({ Size: 0, ProcessedTotal: 1, Paused: false });
  });

  test('a task in a batch that is being merged is not counted or removed, but is obliterated', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    await oracle.enqueue('mail', { id: 'a', group: 'daily' });
    await oracle.serve(['mail'], { holdBatches: true });
    await expect.poll(() => redis.client.zcard('asynq:{mail}:aggregation_sets')).toBe(1);

    expect(await oracle.inspect('GetQueueInfo', 'mail')).toMatchObject({ Aggregating: 0 });
    expect((await inspector.queue('mail')).states.aggregating).toBe(0);
    const removal = await inspector.act('mail', { action: 'remove', state: 'aggregating', ids: ['a'] });
    expect(removal.skips).toEqual({ 'being-merged': 1 });
    expect(await redis.client.hget('asynq:{mail}:t:a', 'state')).toBe('aggregating');

    await oracle.kill();
    await inspector.act('mail', obliterate);
    expect(await redis.client.keys('asynq:{mail}:*')).toEqual([]);
  });
});
