import { startRedis } from '../support/redis.ts';
import { startBullBoard } from './boards/bull-board.ts';
import { startInspector } from './boards/inspector.ts';
import { logCommands, peakMegabytes } from './harness/meters.ts';
import { openStore } from './harness/store.ts';
import type { Figures, Workload } from './harness/workload.ts';

const boards = { ours: startInspector, theirs: startBullBoard };

/** One workload, once, on a new Redis and a new process of one board. */
export async function runTrial(workload: Workload, { side, backend, size }): Promise<Figures> {
  const closers: (() => unknown)[] = [];
  const defer = (close: () => unknown) => void closers.unshift(close);
  try {
    const redis = await startRedis();
    defer(() => redis.close());
    const store = openStore(redis.client, backend);
    const sumUpCommands = await logCommands(redis.client);
    let board;

    async function launchBoard(env?: Record<string, string>) {
      const launched = (board = await boards[side](redis, store, env));
      defer(() => launched.close());
      return launched;
    }

    async function startBoard(env?: Record<string, string>) {
      await (await launchBoard(env)).ready();
      return board;
    }

    const figures = await workload.measure({
      size,
      redis,
      store,
      launchBoard,
      startBoard,
      defer,
      isOurs: side === 'ours',
    });
    const megabytes = await peakMegabytes(board.pid);
    return { ...figures, megabytes, ...(!workload.sharesRedis && (await sumUpCommands())) };
  } finally {
    // A failure to close must neither hide the trial's own nor leave the rest running.
    for (const close of closers) await Promise.resolve().then(close).catch(console.error);
  }
}
