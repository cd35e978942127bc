import { setTimeout as delay } from 'node:timers/promises';
import type { Log } from '../../lib/log.ts';
import { SECOND } from '../../lib/time.ts';
import type { CommandContext } from '../commands/context.ts';
import { PLAN_KEPT_MS } from '../commands/plans.ts';

type Chore = () => Promise<void>;

async function repeat(chore: Chore, intervalMs: number, signal: AbortSignal, log: Log): Promise<void> {
  let isFailing = false;
  do {
    try {
      await chore();
      isFailing = false;
    } catch (error) {
      if (!isFailing)
        log.warn({ err: error }, 'Housekeeping of the data folder failed, and will be tried again');
      isFailing = true;
    }
  } while (await delay(intervalMs, true, { signal, ref: false }).catch(() => false));
}

/** Runs until the signal aborts. Each chore is apart from all others: a full disk must not stop what frees it. */
export async function keepHouse(context: CommandContext, signal: AbortSignal): Promise<void> {
  const { ledger, audit, retryResults, scans, tasks, stores, log } = context;
  async function isInUse(id: string): Promise<boolean> {
    const operation = await audit.find(id);
    return !!operation && (await audit.listRelated(operation)).some(({ status }) => status === 'running');
  }
  // An entry that is left open cannot be continued or undone, and a retry's evidence is soon gone from Redis.
  const urgent = [() => ledger.closeAbandoned(), () => retryResults.resumeAbandoned()];
  const routine = [
    () => scans.forgetUnused(),
    () => stores.jobSets.eraseExpired(),
    () => stores.plans.eraseMadeBefore(Date.now() - PLAN_KEPT_MS),
    () => stores.copies.eraseExpired(isInUse),
    () => stores.copies.releaseAbandoned(async (id) => (await audit.find(id))?.status === 'running'),
    () => tasks.eraseExpiredLeases(),
  ];
  // First of all, since it frees what the other chores clear up. A failure is logged when it recurs.
  await ledger.closeAbandoned().catch(() => {});
  await Promise.all([
    ...urgent.map((chore) => repeat(chore, SECOND, signal, log)),
    ...routine.map((chore) => repeat(chore, 10 * SECOND, signal, log)),
  ]);
}
