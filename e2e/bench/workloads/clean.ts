import { deletion } from '../deletion.ts';
import { bullBoard, within, type Workload } from '../workload.ts';

export const clean: Workload = {
  name: 'clean',
  size: 100_000,
  of: 'failed jobs',
  measure: deletion('clean', 'failed', { keepCopy: false }),
  rows: [
    {
      work: 'Time, with counting, without copies',
      figure: 'ms',
      unit: 'ms',
      against: bullBoard('ms'),
      target: within(2),
    },
    { work: 'Longest Redis command', figure: 'longestMs', unit: 'ms', against: bullBoard('longestMs') },
  ],
};

export const cleanWithCopies: Workload = {
  ...clean,
  name: 'clean-copies',
  oursOnly: true,
  measure: deletion('clean', 'failed', { keepCopy: true }),
  rows: [{ work: 'Time, with counting and copies', figure: 'ms', unit: 'ms' }],
};
