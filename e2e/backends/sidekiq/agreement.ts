import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { RedisClock } from '../../../shared/adapters/redis/clock.ts';
import { admin, idsOf, openInspector } from '../../support/inspector.ts';
import { writeCount } from '../../support/keyspace.ts';
import { replay } from '../../support/recording.ts';
import { changesMadeBy } from './changes.ts';
import { UNREADABLE } from '../../support/drivers/sidekiq-jobs.ts';

const stateIn = (key) => (key.startsWith('queue:') ? 'enqueued' : key === 'schedule' ? 'scheduled' : key);

const jobActions = { retry: 'retry', add_to_queue: 'retry', delete: 'remove', kill: 'shelve' };

/** Replaces each timestamp that the recording lacks, which an operation must have written, by its unit. */
function withUnitsForNewTimes(changes, { keys }) {
  const recorded = keys.flatMap(({ parts }) => parts).join('\n');
  const mask = (text) =>
    text.replace(/("(?:enqueued|created)_at":)([\d.]+)/g, (field, name, time) =>
      recorded.includes(field) ? field : `${name}"now in ${time.includes('.') ? 's' : 'ms'}"`,
    );
  return JSON.parse(JSON.stringify(changes), (_, value) => (typeof value === 'string' ? mask(value) : value));
}

/** Ignores the order of each listed job's fields, and the unit of its new timestamps. */
function asFields(changes) {
  const parse = (text) => JSON.parse(text.replaceAll('now in ms', 'now in s'));
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => [key, key.startsWith('queue:') ? value.map(parse) : value]),
  );
}

/** Declares the tests that hold the console to what a recording says the library reported and did. */
export function testAgreementWith(recording, redis) {
  const { report, operations } = recording;
  const jobsIn = (name, state) =>
    report.jobs.filter((job) => (job.queue ?? UNREADABLE) === name && stateIn(job.in) === state);
  const names = new Set([
    ...report.queues.map(({ name }) => name),
    ...report.processes.flatMap(({ queues }) => queues),
    ...report.jobs.map(({ queue }) => queue ?? UNREADABLE),
  ]);

  beforeEach(() => replay(redis.client, recording));

  test('every queue has the counts, workers and latency that the library reports', async () => {
    const clock = vi.spyOn(RedisClock.prototype, 'estimate', 'get').mockReturnValue(report.nowMs);
    onTestFinished(() => clock.mockRestore());
    const queues = await openInspector(redis).queues();
    expect(new Set(queues.map(({ name }) => name))).toEqual(names);

    for (const { name, ...queue } of queues) {
      const { size = 0, latency = 0 } = report.queues.find((each) => each.name === name) ?? {};
      const [scheduled, retry, dead] = ['scheduled', 'retry', 'dead'].map(
        (state) => jobsIn(name, state).length,
      );
      const active = report.work.filter((work) => work.queue === name).length;
      expect(queue, name).toMatchObject({
        states: { enqueued: size, active, scheduled, retry, dead },
        counts: {
          waiting: size,
          active,
          delayed: scheduled + retry,
          failed: dead,
          completed: null,
          paused: null,
        },
        tally: null,
        workers: report.processes.filter((each) => !each.quiet && each.queues.includes(name)).length,
      });
      expect((report.nowMs - (queue.oldestWaitingAt ?? report.nowMs)) / 1000, name).toBeCloseTo(latency, 2);
    }
  });

  test('jobs are listed in the library’s order', async () => {
    const inspector = openInspector(redis);
    for (const name of [...names].filter((each) => each !== UNREADABLE)) {
      for (const state of ['enqueued', 'scheduled', 'retry', 'dead']) {
        // The library lists from the newest or last due, and the console does so only for the dead.
        const theirs = jobsIn(name, state).map(({ jid }) => jid);
        const ours = idsOf(await inspector.rows(name, state, undefined, 2));
        expect(ours, `${name} ${state}`).toEqual(state === 'dead' ? theirs : theirs.toReversed());
      }
    }
  });

  test('each job is found once, with the library’s name, time and backtrace, and nothing is written', async () => {
    const writes = await writeCount(redis.client);
    const inspector = openInspector(redis);
    for (const job of report.jobs.filter(({ jid }) => jid)) {
      const { matches, complete } = await inspector.core.jobs.find(admin, job.jid);
      expect(complete).toBe(true);
      expect(matches).toMatchObject([{ queue: { name: job.queue }, job: { state: stateIn(job.in) } }]);

      const { name, stacktrace, timeline } = await inspector.detail(job.queue, job.jid);
      expect(name).toBe(job.displayClass);
      expect(stacktrace).toEqual(job.backtrace ? [job.backtrace.join('\n')] : []);
      const enqueuedAt = timeline.find(({ key }) => key === 'enqueuedAt')?.at ?? 0;
      expect(Math.abs(enqueuedAt - (job.enqueuedAtMs ?? 0))).toBeLessThanOrEqual(1);
    }
    expect(await writeCount(redis.client)).toBe(writes);
  });

  test('the running jobs are those of the last heartbeat', async () => {
    const inspector = openInspector(redis);
    for (const { queue, jid, runAt } of report.work) {
      expect(idsOf(await inspector.rows(queue, 'active', undefined, 1))).toContain(jid);
      const { state, timeline } = await inspector.detail(queue, jid);
      expect(state).toBe('active');
      expect(timeline).toContainEqual({ key: 'startedAt', label: 'Started', at: runAt * 1000 });
    }
  });

  test.each(operations.filter(({ op }) => op in jobActions))(
    'the same keys after $name',
    async (operation) => {
      const { name, op, from, jid } = operation;
      const [queue, state] = [operation.queue ?? UNREADABLE, stateIn(from)];
      const inspector = openInspector(redis);
      // Of identical copies, the library deletes the newest.
      const { ref } = (await inspector.rows(queue, state)).findLast(({ id }) => !jid || id === jid);
      const command = { action: jobActions[op], state, refs: [ref] };

      const changes = await changesMadeBy(redis.client, () => inspector.act(queue, command));
      const [ours, theirs] = [changes, operation.changes].map((each) =>
        withUnitsForNewTimes(each, recording),
      );
      // The library rewrites another producer's job in its own order and unit, where we keep the job's.
      const comparable = /foreign payload|7\.3 client/.test(name) ? asFields : (each) => each;
      expect(comparable(ours)).toEqual(comparable(theirs));
    },
  );

  test.each(operations.filter(({ identity }) => identity))(
    'the same keys after $name',
    async ({ op, identity, changes }) => {
      const inspector = openInspector(redis);
      const signal = () => inspector.act('reports', { action: `${op}-worker`, target: identity });
      expect(await changesMadeBy(redis.client, signal)).toEqual(changes);
      expect(await redis.client.ttl(`${identity}-signals`)).toBeGreaterThan(0);
    },
  );

  test.each(operations.filter(({ op }) => op === 'clear'))(
    'drain leaves the keys of $name, but keeps the queue’s name',
    async ({ queue, changes: { queues: _names, ...theirs } }) => {
      const inspector = openInspector(redis);
      expect(await changesMadeBy(redis.client, () => inspector.act(queue, { action: 'drain' }))).toEqual(
        theirs,
      );
    },
  );
}
