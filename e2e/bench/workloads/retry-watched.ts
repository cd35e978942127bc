import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { addQueues } from '../harness/many-queues.ts';
import { timed } from '../harness/timing.ts';
import { bullBoard, timesLess, type Workload } from '../harness/workload.ts';

const VIEWERS = 50;
/** bull-board can fall so far behind its viewers that the retry takes half an hour. It then counts as this. */
const PATIENCE_MS = 60_000;

export const retryWatched: Workload = {
  name: 'retry-watched',
  size: 100_000,
  of: 'jobs, with 1,000 queues and 50 viewers',

  async measure({ store, size, startBoard, defer, isOurs }) {
    await addQueues(store, Math.ceil(size / 100));
    await store.add('failed', size);
    const board = await startBoard();
    for (let at = 0; at < VIEWERS; at++) defer(board.openViewer(at / VIEWERS).close);
    const scan = isOurs && (await board.finishScan(await board.startScan({ failing: true })));
    await sleep(5000);

    const retrying = () =>
      scan
        ? board.sweep({ action: 'retry', scan: scan.id })
        : Promise.race([board.retryAll(), sleep(PATIENCE_MS + 1, 0, { ref: false })]);
    const ms = await timed(retrying);
    if (isOurs || ms < PATIENCE_MS) assert.equal(await store.countWaiting(), size);
    return { ms };
  },

  rows: [
    {
      work: 'Time from a scan, with counting',
      figure: 'ms',
      unit: 'ms',
      against: bullBoard('ms'),
      target: timesLess(2),
    },
  ],
};
