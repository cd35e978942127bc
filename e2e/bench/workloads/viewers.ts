import { addQueues, keepBusy } from '../harness/many-queues.ts';
import { redisCpuRate } from '../harness/meters.ts';
import { checkIsCurrent, watch } from '../harness/viewers.ts';
import { atLeast, bullBoard, ownFigure, theSame, timesLess, type Workload } from '../harness/workload.ts';

/** Long enough to hold several of bull-board's polls. */
const WINDOW_SECONDS = 20;

export const viewers: Workload = {
  name: 'viewers',
  size: 1000,
  of: 'busy queues',

  async measure(trial) {
    const queues = await addQueues(trial.store, trial.size);
    const traffic = keepBusy(trial.store, queues);
    trial.defer(traffic.stop);
    const cpuWithoutBoard = await redisCpuRate(trial, 5);
    const board = await trial.startBoard();

    const figures = {};
    for (const count of trial.isOurs ? [50, 1, 500] : [50]) {
      const { cpu, hertz } = await watch(trial, board, count, WINDOW_SECONDS);
      Object.assign(figures, { [`cpu${count}`]: cpu - cpuWithoutBoard, [`hertz${count}`]: hertz });
    }
    await traffic.stop();
    await checkIsCurrent(trial, board, queues.at(-1));
    return figures;
  },

  rows: [
    {
      work: 'Redis CPU, 50 viewers',
      figure: 'cpu50',
      unit: 'ms/s',
      against: bullBoard('cpu50'),
      target: timesLess(30),
    },
    {
      work: 'Redis CPU, 500 viewers',
      figure: 'cpu500',
      unit: 'ms/s',
      against: ownFigure('1 viewer', 'cpu1'),
      target: theSame(1.2),
    },
    {
      work: 'Updates, the worst of 50',
      figure: 'hertz50',
      unit: 'Hz',
      against: bullBoard('hertz50'),
      target: atLeast(0.9),
    },
    { work: 'Updates, the worst of 500', figure: 'hertz500', unit: 'Hz', target: atLeast(0.9) },
  ],
};
