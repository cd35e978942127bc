import assert from 'node:assert/strict';
import { timed } from '../timing.ts';
import { bullBoard, timesLess, type Workload } from '../workload.ts';

export const retryAll: Workload = {
  name: 'retry-all',
  size: 100_000,
  of: 'jobs',

  async measure({ store, size, startBoard }) {
    await store.add('failed', size);
    const board = await startBoard();
    const ms = await timed(() => board.retryAll());
    assert.equal(await store.countWaiting(), size);
    assert.equal(await store.countFailed(), 0);
    return { ms };
  },

  rows: [
    { work: 'Time, with counting', figure: 'ms', unit: 'ms', against: bullBoard('ms'), target: timesLess(4) },
  ],
};
