import { repeat } from '../../lib/repeat.ts';
import { SECOND } from '../../lib/time.ts';
import type { CommandContext } from '../commands/context.ts';
import { PLAN_KEPT_MS } from '../commands/plans.ts';
import { expireRequests } from '../commands/requests.ts';

type Chore = () => Promise<void>;

const failure = 'Housekeeping of the stores failed, and will be tried again';

/** Runs until the signal aborts. Each chore is apart from all others: a full disk must not stop what frees it. */
export async function keepHouse(context: CommandContext, signal: AbortSignal): Promise<void> {
  const { ledger, audit, retryResults, scans, tasks, stores, log } = context;
  async function isInUse(id: string): Promise<boolean> {
    const operation = await audit.find(id);
    return !!operation && (await audit.listRelated(operation)).some(({ status }) => status === 'running');
  }
  // An entry that is left open cannot be continued or undone, and a retry's evidence is soon gone from Redis.
  const urgent = [
    () => ledger.closeAbandoned(),
    () => retryResults.resumeAbandoned(),
    () => expireRequests(context),
  ];
  const routine = [
    () => scans.tidy(),
    () => stores.jobSets.eraseExpired(),
    () => stores.plans.eraseMadeBefore(Date.now() - PLAN_KEPT_MS),
    () => stores.copies.eraseExpired(isInUse),
    () => stores.copies.releaseAbandoned(async (id) => (await audit.find(id))?.status === 'running'),
    () => tasks.eraseExpiredLeases(),
  ];
  // First of all, since it frees what the other chores clear up. A failure is logged when it recurs.
  await ledger.closeAbandoned().catch(() => {});
  const every = (intervalMs: number) => (chore: Chore) => repeat(chore, { intervalMs, signal, log, failure });
  await Promise.all([...urgent.map(every(SECOND)), ...routine.map(every(10 * SECOND))]);
}
