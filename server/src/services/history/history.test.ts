import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../../e2e/support/inspector.ts';
import { openDatabase } from '../../storage/sqlite/database.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/time.ts';
import { History } from './history.ts';
import { Recorder } from './recorder.ts';
import { schema } from '../../storage/history/schema.ts';

const START = 1_800_000_000_000;

function openHistory() {
  const db = openDatabase(temporaryFolder(), schema);
  onTestFinished(() => {
    vi.useRealTimers();
    db.close();
  });
  const recorder = new Recorder(db, { queuesActedOn: () => [] }, 30 * DAY);
  const history = new History(db, { list: () => ({ entries: [] }) }, 30 * DAY);

  function record(after, { waiting = 0, completed = null, kind = 'idle', ...rest } = {}) {
    vi.setSystemTime(START + after);
    const queue = {
      id: 'q',
      name: 'q',
      backend: 'sidekiq',
      counts: { waiting, active: 0, paused: null },
      states: { retry: 1, scheduled: 2, dead: 3 },
      retrying: 1,
      rates: { completed, failed: null },
      oldestWaitingAt: null,
      verdict: { kind, text: kind },
      ...rest,
    };
    recorder.record({ sampledAt: START + after, connections: [], queues: [queue] });
  }
  const read = (from, to) => history.read('q', { from: START + from, to: START + to });
  return { db, history, record, read };
}

test('what was not sampled, was stale or was partly counted is a gap, and never 0', () => {
  const { record, read } = openHistory();
  record(0, { waiting: 5 });
  record(20 * SECOND, { waiting: 5, stale: true });
  record(30 * SECOND, { tally: { states: ['dead'], partial: true } });

  expect(read(0, 30 * SECOND).series).toMatchObject({
    backlog: [5, null, null, 0],
    delayed: [3, null, null, 3],
    failed: [3, null, null, null],
    oldestAgeMs: [null, null, null, 0],
    completedPerSecond: [null, null, null, null],
  });
});

test('thinning keeps the highest depth and the mean rate', () => {
  const { record, read } = openHistory();
  for (const [index, waiting] of [1, 900, 2].entries())
    record(index * 10 * SECOND, { waiting, completed: index + 0.5 });

  for (const [age, stepMs] of [
    [3 * HOUR, MINUTE],
    [3 * DAY, 15 * MINUTE],
  ]) {
    record(age);
    expect(read(0, 30 * SECOND)).toMatchObject({
      stepMs,
      series: { backlog: [900], completedPerSecond: [1.5] },
    });
  }
});

test('a long range has a bounded number of steps, and what is too old is dropped', () => {
  const { db, record, read } = openHistory();
  record(0, { waiting: 7 });
  record(29 * DAY);
  expect(read(0, 29 * DAY).series.backlog.length).toBeLessThanOrEqual(362);
  expect(read(0, 29 * DAY).series.backlog[0]).toBe(7);

  record(31 * DAY);
  expect(db.prepare('SELECT count(*) FROM points WHERE backlog = 7').pluck().get()).toBe(0);
});

test('changes of verdict are kept, led by the one in force, but not those between idle and flowing', () => {
  const { record, read } = openHistory();
  for (const [step, kind] of ['idle', 'flowing', 'stuck', 'stuck', 'draining', 'flowing', 'idle'].entries())
    record(step * 10 * SECOND, { kind });
  expect(read(30 * SECOND, HOUR).verdicts.map(({ kind }) => kind)).toEqual(['stuck', 'draining', 'flowing']);
});

test('a sparkline is the backlog and the failed runs of the last 15 minutes', () => {
  const { history, record } = openHistory();
  record(0, { waiting: 4 });
  record(MINUTE, { waiting: 9, rates: { completed: 0, failed: 2.5 } });
  record(1.5 * MINUTE);
  expect(history.sparklines().backlogs.q.slice(-4)).toEqual([null, 4, null, 9]);
  expect(history.sparklines().failures.q.slice(-2)).toEqual([null, 2.5]);
});
