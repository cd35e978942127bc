import { setTimeout as sleep } from 'node:timers/promises';
import { anyQueueShown, openPage } from '../harness/browser.ts';
import { addQueues, busyFew, keepBusy } from '../harness/many-queues.ts';
import { timed } from '../harness/timing.ts';
import { atMost, type Workload } from '../harness/workload.ts';

const CHANGES = 6;
/** Time for the console to take a queue for idle. */
const QUIET_MS = 5000;
/** No multiple of the sampling interval, so that the changes fall in different parts of it. */
const GAP_MS = 370;

export const freshness: Workload = {
  name: 'freshness',
  size: 1000,
  of: 'queues, 95% idle',
  oursOnly: true,

  async measure(trial) {
    const { store } = trial;
    const queues = await addQueues(store, Math.max(trial.size, CHANGES + 1));
    trial.defer(keepBusy(store, busyFew(queues)).stop);
    const board = await trial.startBoard();
    const page = await openPage(trial, board);
    await page.goto(`${board.url}/?sort=name`);
    await anyQueueShown(page);
    await sleep(QUIET_MS);

    async function change(name: string, index: number) {
      await sleep(index * GAP_MS);
      const counter = `article[aria-label="${name}"] [title="${(await store.countWaiting(name)) + 1} waiting"]`;
      await store.enqueue([name]);
      // Checked on every frame. A locator would back off to half a second.
      return timed(() => page.waitForFunction((selector) => document.querySelector(selector), counter));
    }
    const changed = queues.slice(0, CHANGES);
    return { ms: Math.max(...(await Promise.all(changed.map(change)))) };
  },

  rows: [
    { work: 'An idle queue’s change on screen, at worst', figure: 'ms', unit: 'ms', target: atMost(2000) },
  ],
};
