import { deletion } from '../deletion.ts';
import { bullBoard, timesLess, within, type Workload } from '../workload.ts';

export const drain: Workload = {
  name: 'drain',
  size: 500_000,
  of: 'waiting jobs',
  measure: deletion('drain', 'waiting', { keepCopy: false }),
  rows: [
    {
      work: 'Time, with counting, without copies',
      figure: 'ms',
      unit: 'ms',
      against: bullBoard('ms'),
      target: within(2),
    },
    {
      work: 'Longest Redis command',
      figure: 'longestMs',
      unit: 'ms',
      against: bullBoard('longestMs'),
      target: timesLess(100),
    },
  ],
};

export const drainWithCopies: Workload = {
  ...drain,
  name: 'drain-copies',
  oursOnly: true,
  measure: deletion('drain', 'waiting', { keepCopy: true }),
  rows: [{ work: 'Time, with counting and copies', figure: 'ms', unit: 'ms' }],
};
