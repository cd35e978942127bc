import { expect, test } from 'vitest';
import { gapsOf } from './steps.ts';

test('a gap is a run of steps with no figure at all, other than the one under way', () => {
  const series = { backlog: [null, null, 0, null, null, 1, null], active: [null, null, 0, 2, null, 1, null] };
  expect(gapsOf({ from: 100, stepMs: 10, series })).toEqual([
    { from: 100, to: 120 },
    { from: 140, to: 150 },
  ]);
});
