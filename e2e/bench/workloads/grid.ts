import { setTimeout as sleep } from 'node:timers/promises';
import { anyQueueShown, openPage } from '../harness/browser.ts';
import { addQueues, keepBusy } from '../harness/many-queues.ts';
import { bullBoard, timesLess, type Workload } from '../harness/workload.ts';

const WINDOW_MS = 16_000;

export const grid: Workload = {
  name: 'grid',
  size: 1000,
  of: 'busy queues',

  async measure(trial) {
    const { store } = trial;
    const queues = await addQueues(store, trial.size);
    const traffic = keepBusy(store, queues);
    trial.defer(traffic.stop);
    const board = await trial.startBoard();
    const page = await openPage(trial, board);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

    await Promise.all([page.goto(board.url, { waitUntil: 'commit' }), sleep(WINDOW_MS)]);
    const { metrics } = await devtools.send('Performance.getMetrics');

    // A page that had stopped updating would be cheap too.
    await traffic.stop();
    await anyQueueShown(page);
    const waiting = await store.countWaiting(queues[0]);
    // bull-board's card has the total, with the 10 delayed and failed jobs.
    await page
      .getByText(new RegExp(`^(${waiting}|${waiting + 10} jobs)$`, 'i'))
      .first()
      .waitFor({ state: 'attached' });
    return { ms: 1000 * metrics.find(({ name }) => name === 'TaskDuration').value };
  },

  rows: [
    {
      work: `Main-thread CPU in the first ${WINDOW_MS / 1000} s`,
      figure: 'ms',
      unit: 'ms',
      against: bullBoard('ms'),
      target: timesLess(10),
    },
  ],
};
