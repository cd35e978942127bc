import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../../e2e/support/inspector.ts';
import { recordPast } from '../../../../e2e/support/past.ts';
import { openDataFolder } from '../../../../e2e/support/console.ts';
import { gatherEvidence } from '../../features/reports/evidence.ts';
import { buildReportFile } from '../../features/reports/file.ts';
import { openDatabase } from '../../storage/sqlite/database.ts';
import { DAY, MINUTE, SECOND } from '../../lib/time.ts';
import { everyQueue } from '../permissions/scope.ts';
import { History } from './history.ts';
import { schema } from '../../storage/history/schema.ts';

const START = Date.UTC(2026, 2, 14, 9);
const minute = (count: number) => START + count * MINUTE;
const label = { id: 'q', name: 'q', backend: 'bullmq', connection: 'default', prefix: 'bull' };

function open(dataDir = temporaryFolder()) {
  const { ledger, audit, markers, jobTypes, trails, close } = openDataFolder(dataDir);
  const past = recordPast(dataDir, audit, label);
  onTestFinished(async () => {
    vi.useRealTimers();
    await past.close();
    await close();
  });
  const history = new History(past.store, {}, audit, { markers, notes: { list: () => [] } }, 30 * DAY);
  const rangeOf = (from, to) => ({ from: minute(from), to: minute(to) });

  return {
    ...past,
    read: (from, to) => history.read(everyQueue, 'q', rangeOf(from, to)),
    report: async (from, to) => {
      const evidence = await gatherEvidence(
        { history, audit, jobTypes, trails },
        { id: 'kim' },
        { queue: ['q'], ...rangeOf(from, to) },
      );
      return buildReportFile(evidence, 'md').text;
    },
    act: (at) => {
      vi.setSystemTime(at);
      const intent = {
        actor: { id: 'dana', ip: null, via: 'api' },
        action: 'pause',
        queue: label,
        settings: {},
      };
      return ledger.recordChange({ ...intent, state: null, reason: null, requested: 1 }, async () => {});
    },
    /** Runs the console for long enough, three days on, to thin all that went before. */
    age: async () => {
      await past.during(START + 3 * DAY, START + 3 * DAY + 20 * MINUTE);
      vi.setSystemTime(START + 3 * DAY + 20 * MINUTE);
    },
  };
}

const known = (values) => values.filter((value) => value !== null);

/** A spike of 9,000 at 09:31. From 09:36 to 09:58 it is stuck, and gains a job a second. The console is off from 09:47 to 09:52. */
function incident(at) {
  if (at >= minute(47) && at < minute(52)) return null;
  if (at >= minute(31) && at < minute(32)) return { waiting: 9000 };
  if (at < minute(36) || at >= minute(58)) return {};
  return { waiting: (at - minute(36)) / SECOND, kind: 'stuck' };
}

test('an incident three days old shows only what lies in the range, when it was', async () => {
  const { during, age, read, report } = open();
  await during(START, minute(240), incident);
  await age();

  const { from, stepMs, series, coarse } = await read(36, 46);
  expect({ from, stepMs, coarse }).toEqual({ from: minute(36), stepMs: 10 * SECOND, coarse: [] });
  for (const [step, waiting] of known(series.backlog).entries()) expect(Math.floor(waiting / 10)).toBe(step);
  expect(await report(36, 46)).toContain('| **Stuck for 10 min** | Stuck | 592 |');
  // In steps of 3 minutes, of which the first holds the spike's time.
  expect(Math.max(...(await read(32.5, 1000)).series.backlog)).toBe(1312);
});

test('the time stuck is the same in every range that holds it, at any age', async () => {
  const { during, age, report } = open();
  await during(START, minute(240), incident);
  const timesStuck = () =>
    Promise.all(
      [
        [35, 59],
        [0, 120],
        [-1000, 200],
        [-20_000, 4000],
      ].map(async ([from, to]) => /Stuck for ([^*]+)/.exec(await report(from, to))[1]),
    );

  vi.setSystemTime(minute(240));
  expect(await timesStuck()).toEqual(Array(4).fill('16 min 56 s'));
  await age();
  expect(await timesStuck()).toEqual(Array(4).fill('16 min 56 s'));
});

test('a verdict from before the range is in it only if it was seen to hold there', async () => {
  const { during, read } = open();
  await during(START, minute(60), incident);
  vi.setSystemTime(minute(60));
  expect(await read(48, 51)).toMatchObject({ verdicts: [], gaps: [{ from: minute(48), to: minute(51) }] });
  expect((await read(48, 55)).verdicts).toMatchObject([{ kind: 'stuck' }]);
});

test('calm time is thinned, and a range that cuts a coarse step leaves it out and says so', async () => {
  const { during, age, read, report } = open();
  await during(START, minute(60), (at) => ({ waiting: at < minute(5) || at > minute(40) ? 9000 : 7 }));
  await age();

  const { series, coarse, gaps } = await read(10, 35);
  expect(known(series.backlog)).toEqual([7]);
  expect({ gaps, coarse }).toMatchObject({
    gaps: [],
    coarse: [
      { from: minute(10), isLeftOut: true },
      { to: minute(35), isLeftOut: true },
    ],
  });
  expect(await report(10, 35)).toMatch(
    /\| At least 7 \|.*No figures are shown for the first 4 min 56 s and the last 5 min/s,
  );
});

test('fine steps are kept around an action, and by the minute through a long spell', async () => {
  const { during, act, age, read, db } = open();
  await act(minute(20));
  await during(START, minute(480), (at) => ({ waiting: 5, kind: at >= minute(120) ? 'stuck' : 'flowing' }));
  await age();

  const stepAt = async (at) => (await read(at, at + 15)).stepMs / SECOND;
  expect(await Promise.all([15, 60, 105, 120, 300].map(stepAt))).toEqual([10, 900, 10, 10, 60]);
  expect((await read(30, 75)).coarse).toMatchObject([{ stepMs: 15 * MINUTE, isLeftOut: false }]);

  await during(START + 31 * DAY, START + 31 * DAY + 10 * MINUTE);
  expect(db.prepare('SELECT count(*) FROM points WHERE backlog = 5').pluck().get()).toBe(0);
});

test('a file of format 1 is read whole, its steps counting only where all of each lies in the range', async () => {
  const dataDir = temporaryFolder();
  const step = START / (15 * MINUTE);
  openDatabase(dataDir, { ...schema, sqlite: schema.sqlite.slice(0, 1) })
    .exec(
      `INSERT INTO queues VALUES (1, 'q', '${JSON.stringify(label)}', ${START});
       INSERT INTO points (tier, step, queue, samples, backlog)
         VALUES (2, ${step}, 1, 100, 9000), (2, ${step + 1}, 1, 100, 40), (2, ${step + 2}, 1, 100, 8000);
       INSERT INTO verdicts VALUES (1, ${minute(17)}, 'stuck', 'Stuck'), (1, ${minute(27)}, 'idle', 'Idle');
       INSERT INTO causes VALUES (1, ${minute(20)},
         '{"at":${minute(20)},"failures":200,"whole":false,"causes":[{"id":"c","pattern":"Down","count":200,"share":1}]}')`,
    )
    .close();
  const { age, read, report } = open(dataDir);
  await age();

  expect(known((await read(0, 45)).series.backlog)).toEqual([9000, 40, 8000]);
  expect(known((await read(10, 35)).series.backlog)).toEqual([40]);
  expect(await report(16, 28)).toMatch(/Stuck for 10 min.*At least 200, in a sample of 200 \|/s);
});
