import assert from 'node:assert/strict';
import { typicalMs } from '../harness/timing.ts';
import { bullBoard, timesLess, type Workload } from '../harness/workload.ts';

export const bigPage: Workload = {
  name: 'big-page',
  size: 1_000_000,
  of: 'bytes in each of 25 jobs',

  async measure({ store, size, startBoard }) {
    await store.add('failed', 25, { noteBytes: size });
    const board = await startBoard();
    const ms = await typicalMs(7, () => board.page());
    const { jobs, bytes } = await board.page();
    assert.equal(jobs.length, 25);
    return { ms, kilobytes: bytes / 1000 };
  },

  rows: [
    {
      work: 'Size, uncompressed',
      figure: 'kilobytes',
      unit: 'KB',
      against: bullBoard('kilobytes'),
      target: timesLess(500),
    },
    { work: 'Time', figure: 'ms', unit: 'ms', against: bullBoard('ms'), target: timesLess(5) },
  ],
};
