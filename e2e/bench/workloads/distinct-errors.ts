import assert from 'node:assert/strict';
import { measureCost } from '../harness/meters.ts';
import type { Workload } from '../harness/workload.ts';

/** A census in which no two errors are the same: they differ by a name, or in every word. */
export const distinctErrors = ['names', 'unrelated'].map((errors): Workload => ({
  name: `census-${errors}`,
  size: 1_000_000,
  of: 'failed jobs',
  oursOnly: true,

  async measure({ store, size, redis, startBoard }) {
    await store.add('failed', size, { errors });
    const board = await startBoard();
    const { ms } = await measureCost(redis.client, async () => {
      const { matched } = await board.finishScan(await board.startScan({ failing: true }));
      assert.equal(matched, size);
    });
    return { ms };
  },

  rows: [{ work: 'Census', figure: 'ms', unit: 'ms' }],
}));
