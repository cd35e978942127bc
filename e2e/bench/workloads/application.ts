import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startApplicationLoad } from '../harness/application-load.ts';
import { addQueues } from '../harness/many-queues.ts';
import { bullBoard, ownFigure, type Workload } from '../harness/workload.ts';

const WARM_UP_MS = 2000;
const WINDOW_MS = 5000;
const FAILURES_PER_QUEUE = 100;

const rowsOf = (phase: string, words: string, hasPeer: boolean) =>
  [
    { work: 'Worker', suffix: 'Rate', unit: 'jobs/s' },
    { work: 'PING p99', suffix: 'Ping', unit: 'ms' },
  ].flatMap(({ work, suffix, unit }) => {
    const row = { work: `${work}, while ${words}`, figure: phase + suffix, unit };
    const againstNone = { ...row, against: ownFigure('no console', `alone${suffix}`) };
    return hasPeer ? [againstNone, { ...row, against: bullBoard(row.figure) }] : [againstNone];
  });

export const application: Workload = {
  name: 'application',
  size: 100_000,
  of: 'failed jobs',
  sharesRedis: true,

  async measure(trial) {
    const { store, size } = trial;
    await addQueues(store, Math.ceil(size / FAILURES_PER_QUEUE));
    await store.add('failed', size);
    const during = await startApplicationLoad(trial);
    await sleep(WARM_UP_MS);
    const alone = await during('alone', () => sleep(WINDOW_MS));

    const board = await trial.startBoard();
    const viewer = board.openViewer(0);
    const watching = await during('watch', () => sleep(WINDOW_MS)).finally(viewer.close);
    assert(viewer.updates() > 0, 'The viewer had no update');

    const census = async () => {
      const { matched } = await board.finishScan(await board.startScan({ failing: true }));
      assert.equal(matched, size);
    };
    const scanning = trial.isOurs && (await during('scan', census));
    const sweeping = await during('sweep', () => board.retryAll());
    assert.equal(await store.countWaiting(), size);
    return { ...alone, ...watching, ...scanning, ...sweeping };
  },

  rows: [
    ...rowsOf('watch', 'watching', true),
    ...rowsOf('scan', 'scanning', false),
    ...rowsOf('sweep', 'retrying all', true),
  ],
};
