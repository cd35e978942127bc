import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../../e2e/support/inspector.ts';
import { recordPast } from '../../../../e2e/support/past.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/time.ts';
import { schema } from '../../storage/history/schema.ts';
import { openDatabase } from '../../storage/sqlite/database.ts';
import { everyQueue } from '../permissions/scope.ts';
import { History } from './history.ts';

const START = 1_800_000_000_000;

function openHistory() {
  const audit = { listQueuesActedOn: () => [], list: () => ({ entries: [] }) };
  const past = recordPast(temporaryFolder(), audit, {
    id: 'q',
    name: 'q',
    connection: 'default',
    backend: 'sidekiq',
  });
  onTestFinished(() => {
    vi.useRealTimers();
    return past.close();
  });
  const history = new History(
    past.store,
    {},
    audit,
    { markers: { listFor: () => [] }, notes: { list: () => [] } },
    30 * DAY,
  );

  function record(after, { completed = null, ...rest } = {}) {
    vi.setSystemTime(START + after);
    const figures = {
      states: { retry: 1, scheduled: 2, dead: 3 },
      retrying: 1,
      rates: { completed, failed: null },
    };
    return past.sample(START + after, { ...figures, ...rest });
  }
  const read = (from, to) => history.read(everyQueue, 'q', { from: START + from, to: START + to });
  return { ...past, history, record, read };
}

test('what was not sampled, was stale or was partly counted is a gap, and never 0', async () => {
  const { record, read } = openHistory();
  await record(0, { waiting: 5 });
  await record(20 * SECOND, { waiting: 5, stale: true });
  await record(30 * SECOND, { tally: { states: ['dead'], partial: true } });

  expect((await read(0, 30 * SECOND)).series).toMatchObject({
    backlog: [5, null, null, 0],
    delayed: [3, null, null, 3],
    failed: [3, null, null, null],
    oldestAgeMs: [null, null, null, 0],
    completedPerSecond: [null, null, null, null],
  });
});

test('thinning keeps the highest depth and the mean rate', async () => {
  const { record, read } = openHistory();
  for (const [index, waiting] of [1, 900, 2].entries())
    await record(index * 10 * SECOND, { waiting, completed: index + 0.5 });

  for (const [age, stepMs] of [
    [3 * HOUR, MINUTE],
    [3 * DAY, 15 * MINUTE],
  ]) {
    await record(age);
    expect(await read(0, 30 * SECOND)).toMatchObject({
      stepMs,
      series: { backlog: [900], completedPerSecond: [1.5] },
    });
  }
});

test('a long range has a bounded number of steps, and what is too old is dropped', async () => {
  const { db, record, read } = openHistory();
  await record(0, { waiting: 7 });
  await record(29 * DAY);
  expect((await read(0, 29 * DAY)).series.backlog.length).toBeLessThanOrEqual(362);
  expect((await read(0, 29 * DAY)).series.backlog[0]).toBe(7);

  await record(31 * DAY);
  expect(db.prepare('SELECT count(*) FROM points WHERE backlog = 7').pluck().get()).toBe(0);
});

test('changes of verdict are kept, led by the one in force, but not those between idle and flowing', async () => {
  const { record, read } = openHistory();
  for (const [step, kind] of ['idle', 'flowing', 'stuck', 'stuck', 'draining', 'flowing', 'idle'].entries())
    await record(step * 10 * SECOND, { kind });
  expect((await read(30 * SECOND, HOUR)).verdicts.map(({ kind }) => kind)).toEqual([
    'stuck',
    'draining',
    'flowing',
  ]);
});

test('a sparkline is the backlog and the failed runs of the last 15 minutes', async () => {
  const { history, record } = openHistory();
  await record(0, { waiting: 4 });
  await record(MINUTE, { waiting: 9, rates: { completed: 0, failed: 2.5 } });
  await record(1.5 * MINUTE);
  expect((await history.readSparklines(everyQueue)).backlogs.q.slice(-4)).toEqual([null, 4, null, 9]);
  expect((await history.readSparklines(everyQueue)).failures.q.slice(-2)).toEqual([null, 2.5]);
});

test('a limited scope gets neither line of another queue', async () => {
  const { history, record } = openHistory();
  await record(0, { waiting: 4, rates: { completed: 0, failed: 1 } });
  await record(MINUTE);
  expect(Object.keys((await history.readSparklines({ queues: ['q'] })).failures)).toEqual(['q']);
  const { backlogs, failures } = await history.readSparklines({ queues: ['mail'] });
  expect([backlogs, failures]).toEqual([{}, {}]);
});

test('samples that arrive together are stored in turn, and closing waits for them', async () => {
  const { db, record, close } = openHistory();
  const writes = ['stuck', 'stuck', 'failing'].map((kind, step) => record(step * 10 * SECOND, { kind }));
  await close();
  await Promise.all([...writes, record(MINUTE)]);

  const stored = openDatabase(dirname(db.name), schema);
  onTestFinished(() => void stored.close());
  expect(stored.prepare('SELECT kind FROM verdicts').pluck().all()).toEqual(['stuck', 'failing']);
  expect(stored.prepare('SELECT samples FROM points WHERE tier = 2').pluck().all()).toEqual([3]);
});
