import { openStore } from '../harness/store.ts';
import { timed, until } from '../harness/timing.ts';
import { atMost, type Workload } from '../harness/workload.ts';

export const estimate: Workload = {
  name: 'estimate',
  size: 1_000_000,
  of: 'scheduled Sidekiq jobs',
  oursOnly: true,
  bullmqOnly: true,

  async measure({ redis, size, launchBoard }) {
    const store = openStore(redis.client, 'sidekiq');
    const counts = { orders: 0.694 * size, mail: 0.253 * size, exports: 0.053 * size };
    for (const [queue, count] of Object.entries(counts))
      await store.add('delayed', Math.ceil(count), { queues: [queue] });

    const board = await launchBoard();
    let errors: number[] = [];
    const ms = await timed(() =>
      until(async () => {
        errors = (await board.read('/queues')).queues.flatMap(({ name, states, tally }) => {
          const count = tally?.partial ? tally.estimates?.scheduled : states.scheduled;
          return count === undefined ? [] : Math.abs(count / counts[name] - 1);
        });
        return errors.length === Object.keys(counts).length;
      }),
    );
    return { ms, errorPercent: 100 * Math.max(...errors) };
  },

  rows: [
    { work: 'Every queue has an estimate after', figure: 'ms', unit: 'ms', target: atMost(5000) },
    { work: 'The worst is off by', figure: 'errorPercent', unit: '%' },
  ],
};
