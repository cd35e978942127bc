import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { redisCpuRate } from './meters.ts';

/** Half of bull-board's poll, so that none falls on the edge of a window. */
const SETTLING_MS = 2500;

/** What Redis spends while some people have the overview open, and how often the worst served hears news. */
export async function watch(trial, board, count: number, seconds: number) {
  const viewers = Array.from({ length: count }, (_, index) => board.openViewer(index / count));
  try {
    await sleep(SETTLING_MS);
    const before = viewers.map((viewer) => viewer.updates());
    const cpu = await redisCpuRate(trial, seconds);
    const updates = viewers.map((viewer, index) => viewer.updates() - before[index]);
    assert(Math.max(...updates) > 0, 'No viewer had an update');
    return { cpu, hertz: Math.min(...updates) / seconds };
  } finally {
    await Promise.all(viewers.map((viewer) => viewer.close()));
  }
}

/** Fails unless the board comes to show what Redis holds. The traffic must have stopped. */
export async function checkIsCurrent({ store }, board, queue: string) {
  const waiting = await store.countWaiting(queue);
  if ((await board.countWaiting(queue)) !== waiting) await sleep(SETTLING_MS);
  assert.equal(await board.countWaiting(queue), waiting);
}
