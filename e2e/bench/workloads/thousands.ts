import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { countCommands } from '../../support/keyspace.ts';
import { addQueues } from '../harness/many-queues.ts';
import { processCpuMs } from '../harness/meters.ts';
import { timed, typicalMs, until } from '../harness/timing.ts';
import { atMost, type Workload } from '../harness/workload.ts';

/** Until then, the console also reads the queues' past runs. */
const SETTLING_MS = 40_000;
const WINDOW_SECONDS = 20;

export const thousands: Workload = {
  name: 'thousands',
  size: 5000,
  of: 'idle queues',
  oursOnly: true,

  async measure({ redis, store, size, startBoard, defer }) {
    const queues = await addQueues(store, size);
    const board = await startBoard();
    const viewer = board.openViewer(0);
    defer(viewer.close);
    await sleep(SETTLING_MS);

    const [cpuMs, commands] = [await processCpuMs(board.pid), await countCommands(redis.client)];
    await sleep(WINDOW_SECONDS * 1000);
    const cpu = ((await processCpuMs(board.pid)) - cpuMs) / (10 * WINDOW_SECONDS);
    const rate = ((await countCommands(redis.client)) - commands) / WINDOW_SECONDS;
    assert(viewer.updates() > 0, 'The viewer had no update');

    const woken = queues.filter((_, at) => at % Math.ceil(size / 20) === 0);
    await store.enqueue(woken);
    const showsAll = async () =>
      (await board.read('/queues')).queues.filter(({ counts }) => counts.waiting > 20).length ===
      woken.length;
    const wakeMs = await timed(() => until(() => sleep(400).then(showsAll)));
    return { cpu, rate, wakeMs, workersMs: await typicalMs(3, () => board.read('/workers')) };
  },

  rows: [
    { work: 'Console CPU, 1 viewer', figure: 'cpu', unit: '%', target: atMost(20) },
    { work: 'Redis commands a second', figure: 'rate', unit: '', target: atMost(3000) },
    { work: 'The last of 20 that wake is seen after', figure: 'wakeMs', unit: 'ms' },
    { work: 'Workers page', figure: 'workersMs', unit: 'ms', target: atMost(1000) },
  ],
};
