import assert from 'node:assert/strict';
import { measureCost } from '../harness/meters.ts';
import { bullBoard, redisCpu, type Workload } from '../harness/workload.ts';

export const retryAll: Workload = {
  name: 'retry-all',
  size: 100_000,
  of: 'jobs',

  async measure({ redis, store, size, startBoard }) {
    await store.add('failed', size);
    const board = await startBoard();
    const cost = await measureCost(redis.client, () => board.retryAll());
    assert.equal(await store.countWaiting(), size);
    assert.equal(await store.countFailed(), 0);
    return cost;
  },

  rows: [{ work: 'Time, with counting', figure: 'ms', unit: 'ms', against: bullBoard('ms') }, redisCpu],
};
