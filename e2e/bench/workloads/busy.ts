import { setTimeout as sleep } from 'node:timers/promises';
import { repeat } from '../harness/timing.ts';
import { atMost, type Workload } from '../harness/workload.ts';

const WINDOW_MS = 6000;

/** Redis's own count of the time in scripts and scans, which the other client does not use. */
async function readOwnMs(client) {
  const calls = (await client.info('commandstats')).matchAll(
    /^cmdstat_(?:evalsha|eval|scan):calls=\d+,usec=(\d+)/gm,
  );
  return [...calls].reduce((sum, [, micros]) => sum + Number(micros) / 1000, 0);
}

export const busy: Workload = {
  name: 'busy',
  size: 600_000,
  of: 'failed jobs, beside another client',
  oursOnly: true,
  sharesRedis: true,

  async measure({ redis: { client }, store, size, startBoard, defer }) {
    const queues = ['orders', 'refunds'];
    await store.add('failed', size / queues.length, { queues });
    defer(repeat(1, () => client.incr('traffic')).stop);

    async function measurePercent(percent: string, fullSpeed?: boolean) {
      const board = await startBoard({ QUEUE_INSPECTOR_REDIS_PERCENT: percent });
      for (const queue of queues) {
        await board.post('/operations', {
          queue,
          action: 'retry',
          state: store.states.failed,
          all: true,
          fullSpeed,
        });
        await board.startScan({ queue, text: 'customer-0001' });
      }
      const before = await readOwnMs(client);
      await sleep(WINDOW_MS);
      const share = ((await readOwnMs(client)) - before) / WINDOW_MS;
      await board.close();
      return 100 * share;
    }
    return {
      usual: await measurePercent(''),
      low: await measurePercent('10'),
      full: await measurePercent('', true),
    };
  },

  rows: [
    { work: 'Redis’s time, two retries and two searches', figure: 'usual', unit: '%', target: atMost(25) },
    { work: 'With `redisPercent: 10`', figure: 'low', unit: '%', target: atMost(10) },
    { work: 'With `fullSpeed`', figure: 'full', unit: '%' },
  ],
};
