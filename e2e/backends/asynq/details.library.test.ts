import { describe, expect, test } from 'vitest';
import { admin, idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { prepareOracles, startFromScenario } from '../../support/asynq-oracle/fixtures.ts';
import { versions } from '../../support/asynq-oracle/versions.ts';

// The library's Inspector and our readers must tell the same of servers, schedulers, groups and totals.

const redis = await redisForFile();
const everything = {};

describe.each(versions)('Asynq %s', (version) => {
  const openOracle = prepareOracles(version, redis);

  test('a live server and scheduler', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    const { core } = inspector;
    await oracle.handle({ export: { hang: true } });
    await oracle.enqueue('mail', { id: 'long', type: 'export', payload: 'x'.repeat(100_000) });
    await oracle.serve(['mail']);
    await oracle.schedule('mail', { '@every 1s': 'tick', '0 0 29 2 *': 'leap' });
    const theirServer = async () => (await oracle.inspect('Servers'))?.[0];
    await expect.poll(async () => (await theirServer())?.ActiveWorkers).toHaveLength(1);
    await expect.poll(() => oracle.inspect('SchedulerEntries')).toHaveLength(2);

    const { id: queue } = await inspector.queue('mail');
    const { Host, PID, ID, Started, ActiveWorkers } = await theirServer();
    const worker = `${Host}:${PID}:${ID}`;
    const startedAt = Date.parse(ActiveWorkers[0].Started);
    expect(await core.workers.list(everything, queue)).toMatchObject({
      workers: [{ id: worker, status: 'running', startedAt: Date.parse(Started), concurrency: 1 }],
      running: [{ queue, id: 'long', name: 'export', worker, startedAt, orphan: false }],
    });

    const [tick, leap] = (await core.schedules.list(everything, queue)).schedules;
    const entries = await oracle.inspect('SchedulerEntries');
    const theirLeap = entries.find((entry) => entry.ID === leap.id);
    const events = await oracle.inspect('ListSchedulerEnqueueEvents', tick.id);
    expect(leap).toMatchObject({ name: 'leap', preview: 'leap', lastAt: null, runs: [] });
    expect([leap.cadence, leap.nextAt]).toEqual([theirLeap.Spec, Date.parse(theirLeap.Next)]);
    expect(tick.lastAt).toBeGreaterThanOrEqual(tick.runs[0].at);
    expect(events.map(({ TaskID, EnqueuedAt }) => ({ id: TaskID, at: Date.parse(EnqueuedAt) }))).toEqual(
      expect.arrayContaining(tick.runs),
    );
  });

  describe('with tasks in every state', () => {
    startFromScenario(version, redis);

    test('groups, their tasks and the totals', async () => {
      const [oracle, inspector] = [await openOracle(), openInspector(redis)];
      const { core } = inspector;
      const { jobs } = core;
      const { id: queue } = await inspector.queue('mail');

      const { groups } = await core.queueDetails.groups(admin, queue);
      const theirs = await oracle.inspect('Groups', 'mail');
      expect(new Set(groups)).toEqual(
        new Set(theirs.map(({ Group, Size }) => ({ name: Group, size: Size }))),
      );
      const page = await jobs.page(admin, queue, { state: 'aggregating', group: 'daily', limit: 25 });
      const listed = await oracle.inspect('ListAggregatingTasks', 'mail', 'daily');
      expect(idsOf(page.jobs)).toEqual(listed.map(({ ID }) => ID));

      const { facts, daily } = await core.queueDetails.statistics(everything, queue);
      const { ProcessedTotal, FailedTotal } = await oracle.inspect('GetQueueInfo', 'mail');
      const history = (await oracle.inspect('History', 'mail', 30)).filter(({ Processed }) => Processed > 0);
      expect(facts.map(({ value }) => Number(value))).toEqual([ProcessedTotal, FailedTotal]);
      expect(daily.days.filter(({ processed }) => processed > 0).toReversed()).toEqual(
        history.map((day) => ({ date: day.Date.slice(0, 10), processed: day.Processed, failed: day.Failed })),
      );
    });
  });
});
