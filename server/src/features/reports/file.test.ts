import { expect, test } from 'vitest';
import { MINUTE } from '../../lib/time.ts';
import { buildReportFile } from './file.ts';

const START = Date.UTC(2026, 2, 14, 9);
const minute = (count: number) => START + count * MINUTE;
const none = Array(6).fill(null);

const retry = {
  id: 'op-1',
  number: 1,
  at: minute(2),
  finishedAt: minute(3),
  actor: { id: 'dana', ip: '10.0.0.7', via: 'console' },
  action: 'retry',
  state: 'failed',
  reason: 'Fixed upstream',
  settings: {},
  status: 'stopped',
  counts: { requested: 10, applied: 6, skipped: 3, unknown: 1 },
  skips: { 'not-reached': 3 },
  stoppedBy: { id: 'lee' },
};

const causesAt = (at, count, pattern = 'HTTP <n>') => ({
  at,
  failures: 50,
  whole: false,
  causes: [{ id: 'c', pattern, count }],
});

/** An hour in six steps, of which the third and fourth were not sampled. */
function report(format, changes = {}) {
  const queue = {
    title: 'emails',
    queue: { backend: 'bullmq', connection: 'default', prefix: 'bull' },
    from: START,
    stepMs: 10 * MINUTE,
    series: {
      backlog: [0, 80, null, null, 40, 0],
      active: none,
      delayed: none,
      retrying: none,
      failed: none,
      oldestAgeMs: none,
      completedPerSecond: none,
      failedPerSecond: none,
    },
    verdicts: [
      { at: minute(-5), kind: 'idle', text: 'Idle' },
      { at: minute(10), kind: 'stuck', text: 'Stuck: no workers' },
      { at: minute(45), kind: 'draining', text: 'Draining' },
    ],
    actions: [retry],
    coarse: [],
    unsurePeaks: [],
    gaps: [{ from: minute(20), to: minute(40) }],
    leftOut: { verdicts: 0, operations: 0, causes: 0 },
    causes: [causesAt(minute(1), 20), causesAt(minute(2), 45), causesAt(minute(3), 30)],
    markers: [],
    notes: [],
    jobTypes: { types: [], notes: [], gaps: [] },
    discards: { causes: [], failures: 0 },
    ...changes,
  };
  const range = { from: START, to: minute(60) };
  const head = { seq: 7, hash: 'abc' };
  return buildReportFile({ range, madeAt: range.to, madeBy: 'kim', head, queues: [queue] }, format).text;
}

test.each(['html', 'md'])(
  'the %s form has the actions in order among the verdicts, and the head',
  (format) => {
    const text = report(format, { leftOut: { operations: 12 } });
    expect(text).toMatch(/In force when the range began.*#1 Retry.*Stuck.*No workers.*Draining/s);
    expect(text).toContain('By dana, through the console (10.0.0.7). Reason: “Fixed upstream”.');
    expect(text).toContain(
      'Stopped by lee after 1 min: 6 of 10 jobs retried. 3 skipped: the operation ended before reaching it. 1 with an unknown outcome.',
    );
    expect(text).toContain('12 earlier actions left out');
    expect(text).toContain('7:abc');
  },
);

test('a time that was not sampled is a gap in the charts, and counts for no verdict', () => {
  expect(report('html')).toMatch(/class="line waiting" d="M[\d.,]+L[\d.,]+M[\d.,]+L[\d.,]+"/);
  expect(report('md')).toMatch(/\|_{10}█{10} {20}▅{10}_{10}\| peak 80/);
  expect(report('html')).toContain('Runs a second: no figures.');
  expect(report('md')).toContain(
    '| **Stuck for 15 min** | Draining | 80 | No figure | No figure | 1 | 66% |',
  );
});

test('a queue that was never sampled is not said to be free of trouble', () => {
  const series = Object.fromEntries(
    'backlog active delayed retrying failed oldestAgeMs completedPerSecond failedPerSecond'
      .split(' ')
      .map((name) => [name, none]),
  );
  expect(report('md', { series, verdicts: [], gaps: [{ from: START, to: minute(60) }] })).toContain(
    '| emails | Unknown | Unknown | No figure |',
  );
});

test('a cause shows its highest count, since records overlap', () => {
  expect(report('md')).toContain(
    '| At least 45, in a sample of 50 | 2026-03-14 09:01:00 | 2026-03-14 09:03:00 |',
  );
});

const census = (total, counts, changes = {}) => ({
  at: minute(1),
  failures: Object.values(counts).reduce((sum, count) => sum + count),
  whole: total === null,
  total: total ?? undefined,
  causes: Object.entries(counts).map(([pattern, count]) => ({ id: pattern, pattern, count })),
  ...changes,
});
const causeRows = (...causes) =>
  [...report('md', { causes }).matchAll(/^\| (.+?) \| ([^|]+) \| 2026.* \| 2026/gm)].map(
    ([, pattern, count]) => [pattern.replaceAll('\\', ''), count],
  );

test('a sample says what it is a sample of, and gives way to a whole count of as many', () => {
  const sample = census(440, { Down: 200 });
  expect(causeRows(census(null, { Down: 300 }), sample)).toEqual([
    ['Down', '300 of all 300. At another time: at least 200, in a sample of 200 out of 440'],
  ]);
  expect(causeRows(census(null, { Down: 440 }), sample)).toEqual([['Down', '440 of all 440']]);
  expect(causeRows(census(6, { Down: 6 }))).toEqual([['Down', '6 of all 6']]);
});

test('failures that two records worded differently have one row, and two causes of one record have two', () => {
  const early = census(null, { 'No inbox for ann': 3, 'No inbox for bob': 2, 'Port 5432 refused': 1 });
  const late = census(null, { 'No inbox for <name>': 4, 'Port 5432 refused': 2, 'Port <n> refused': 1 });
  expect(causeRows(early, late)).toEqual([
    ['No inbox for <name>', '5 of all 6'],
    ['Port 5432 refused', '2 of all 7'],
    ['Port <n> refused', '1 of all 7'],
  ]);
});

test('actions that crowd on a chart share one label', () => {
  const actions = [2, 2.1, 2.5, 30].map((at, index) => ({ ...retry, at: minute(at), number: index + 1 }));
  expect(report('html', { actions }).match(/(?<=class="number"[^>]*>)[^<]+/g)).toEqual(['#1–3', '#4']);
});

test('users’ text stays text', () => {
  const text = '</title><img src=x> | [a](b) *c* `d`\n# e';
  const changes = {
    title: text,
    actions: [{ ...retry, reason: text, actor: { id: text, via: 'mcp', client: text } }],
    verdicts: [{ at: START, kind: 'paused', text }],
    causes: [causesAt(START, 1, text)],
  };
  expect(report('html', changes)).not.toContain('<img');
  expect(report('html', changes)).toContain('&#x3C;img src=x>');
  expect(report('md', changes)).not.toMatch(/(?<!\\)(<img|\[a|\*c|`d)|^# e/m);
  expect(report('md', changes)).toContain('\\<img src=x> \\| \\[a]');
});
