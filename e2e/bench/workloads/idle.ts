import { addQueues, busyFew, keepBusy } from '../harness/many-queues.ts';
import { redisCpuRate } from '../harness/meters.ts';
import { checkIsCurrent, watch } from '../harness/viewers.ts';
import { bullBoard, within, type Workload } from '../harness/workload.ts';

export const idle: Workload = {
  name: 'idle',
  size: 1000,
  of: 'queues, 95% idle',

  async measure(trial) {
    const busy = busyFew(await addQueues(trial.store, trial.size));
    const traffic = keepBusy(trial.store, busy);
    trial.defer(traffic.stop);
    const cpuWithoutBoard = await redisCpuRate(trial, 3);
    const board = await trial.startBoard();

    const { cpu } = await watch(trial, board, 1, 15);
    await traffic.stop();
    await checkIsCurrent(trial, board, busy[0]);
    return { cpu: cpu - cpuWithoutBoard };
  },

  rows: [
    {
      work: 'Redis CPU, 1 viewer',
      figure: 'cpu',
      unit: 'ms/s',
      against: bullBoard('cpu'),
      target: within(1),
    },
  ],
};
