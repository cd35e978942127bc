import assert from 'node:assert/strict';
import { median, timed } from '../harness/timing.ts';
import { bullBoard, timesLess, type Workload } from '../harness/workload.ts';

const ROUNDS = 5;

export const retryChosen: Workload = {
  name: 'retry-chosen',
  size: 500,
  of: 'jobs',

  async measure({ store, size, startBoard }) {
    await store.add('failed', size * ROUNDS);
    const board = await startBoard();
    const durations: number[] = [];
    for (let round = 1; round <= ROUNDS; round += 1) {
      const chosen = await board.choose(size);
      durations.push(await timed(() => board.retry(chosen)));
      assert.equal(await store.countWaiting(), size * round);
    }
    assert.equal(await store.countFailed(), 0);
    return { ms: median(durations) };
  },

  rows: [{ work: 'Time', figure: 'ms', unit: 'ms', against: bullBoard('ms'), target: timesLess(15) }],
};
