import type { Log } from './log.ts';

/** Does a chore now and at every interval, apart from all others: a full disk must not stop what frees it. */
export function repeat(chore: () => void, intervalMs: number, log: Log): NodeJS.Timeout {
  let isFailing = false;
  function attempt(): void {
    try {
      chore();
      isFailing = false;
    } catch (error) {
      if (!isFailing) log.warn({ err: error }, 'Upkeep of the data folder failed, and will be tried again');
      isFailing = true;
    }
  }
  attempt();
  return setInterval(attempt, intervalMs).unref();
}
