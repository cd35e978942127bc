import { expect, test } from 'vitest';
import { bunchesOf, gapsOf } from './steps.ts';

test('a gap is a run of steps with no figure at all, other than the one under way', () => {
  const series = { backlog: [null, null, 0, null, null, 1, null], active: [null, null, 0, 2, null, 1, null] };
  expect(gapsOf({ from: 100, stepMs: 10, series })).toEqual([
    { from: 100, to: 120 },
    { from: 140, to: 150 },
  ]);
});

test('events whose marks would overlap are bunched, and a steady run does not become one bunch', () => {
  const events = [0, 0, 6, 12, 18, 200].map((at) => ({ at }));
  const bunches = bunchesOf(events, { from: 0, to: 300 });
  expect(bunches.map((bunch) => bunch.map(({ at }) => at))).toEqual([[0, 0, 6], [12, 18], [200]]);
});
