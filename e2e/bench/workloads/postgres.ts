import assert from 'node:assert/strict';
import { startPostgres } from '../../support/postgres.ts';
import { measureCost } from '../harness/meters.ts';
import { ownFigure, within, type Workload } from '../harness/workload.ts';

/** The same sweep twice, each by a new console: with a data folder, and with PostgreSQL on the same disk. */
const onBothStores = (name: string, sweep: (board) => Promise<unknown>): Workload => ({
  name: `postgres-${name}`,
  size: 100_000,
  of: 'failed jobs',
  oursOnly: true,
  bullmqOnly: true,

  async measure({ redis, store, size, startBoard, defer }) {
    const postgres = await startPostgres();
    defer(() => postgres.close());
    let board;
    async function measureWith(database = '') {
      await board?.close();
      await redis.client.flushall();
      await store.add('failed', size);
      board = await startBoard({ QUEUE_INSPECTOR_DATABASE_URL: database });
      const { ms } = await measureCost(redis.client, () => sweep(board));
      assert.equal(await store.countFailed(), 0);
      return ms;
    }
    return { sqliteMs: await measureWith(), ms: await measureWith(await postgres.createDatabase()) };
  },

  rows: [
    {
      work: 'Time, with counting',
      figure: 'ms',
      unit: 'ms',
      against: ownFigure('SQLite', 'sqliteMs'),
      target: within(1.5),
    },
  ],
});

export const postgresSweeps = [
  onBothStores('retry', (board) => board.retryAll()),
  onBothStores('clean-copies', (board) => board.clean(true)),
];
