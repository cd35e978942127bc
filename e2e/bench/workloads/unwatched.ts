import { setTimeout as sleep } from 'node:timers/promises';
import { countCommands } from '../../support/keyspace.ts';
import { addQueues } from '../harness/many-queues.ts';
import { atMost, type Workload } from '../harness/workload.ts';

const SETTLING_MS = 12_000;
const MONTH_SECONDS = 30 * 86_400;

export const unwatched: Workload = {
  name: 'unwatched',
  size: 300,
  of: 'seconds between samples of five idle queues',
  oursOnly: true,

  async measure({ redis, store, size, startBoard }) {
    const seconds = Math.max(size, 15);
    await addQueues(store, 5);
    await startBoard({ QUEUE_INSPECTOR_UNWATCHED_SECONDS: `${seconds}` });
    // The first rest ends with whole samples, as one does every six hours.
    await sleep(SETTLING_MS);
    const counts = [await countCommands(redis.client)];
    for (const _rest of [1, 2])
      counts.push(await sleep(seconds * 1000).then(() => countCommands(redis.client)));
    const [whole, usual] = [counts[1] - counts[0], counts[2] - counts[1]];
    return { perMonth: (usual * MONTH_SECONDS) / seconds + ((whole - usual) * MONTH_SECONDS) / (6 * 3600) };
  },

  rows: [{ work: 'Commands a month', figure: 'perMonth', unit: '', target: atMost(500_000) }],
};
