import assert from 'node:assert/strict';
import { typicalMs } from '../harness/timing.ts';
import { bullBoard, within, type Workload } from '../harness/workload.ts';

const PAGE = 25;
/** Asynq orders the failures of one second by their random ids. */
const FAILURES_A_SECOND = 100;

/** The number in a job's payload, which counts up as jobs are added. */
const orderOf = (job) => Number(/order\\*":(\d+)/.exec(JSON.stringify(job))?.[1]);

export const deepPage: Workload = {
  name: 'deep-page',
  size: 1_000_000,
  of: 'failed jobs',

  async measure({ store, size, startBoard }) {
    await store.add('failed', PAGE);
    const board = await startBoard();

    // Newer failures bury a bookmarked page, which spares walking 40,000 pages for a cursor.
    const half = Math.ceil(size / 2 / PAGE) * PAGE;
    const places = [{ newest: PAGE, mark: await board.bookmark(2 * half) }];
    for (const newer of [half, 0]) {
      await store.add('failed', half);
      places.push({ newest: PAGE + 2 * half - newer, mark: await board.bookmark(newer) });
    }

    const tied = store.backend === 'asynq' ? FAILURES_A_SECOND : 1;
    const durations: number[] = [];
    for (const { newest, mark } of places) {
      durations.push(await typicalMs(100, () => board.page(mark)));
      const { jobs } = await board.page(mark);
      assert.equal(jobs.length, PAGE);
      assert(Math.abs(orderOf(jobs[0]) - newest) < tied, 'That is another page');
    }
    return { ms: Math.max(...durations) };
  },

  rows: [
    {
      work: 'The slowest of first, middle and last page',
      figure: 'ms',
      unit: 'ms',
      against: bullBoard('ms'),
      target: within(1.5),
    },
  ],
};
