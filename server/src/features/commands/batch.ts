import { type Candidate, type Change, UncertainWrite } from '@queue-inspector/shared/adapters';
import type { Entry } from '../../services/ledger/entry.ts';
import type { Outcome } from '../../services/ledger/steps.ts';
import type { Batch } from '../../storage/job-sets/job-sets.ts';

/** The most jobs offered to one script, and so the most that a lost connection can leave unknown. */
const JOBS_PER_WRITE = 100;

/** Acts on the first jobs, and on at least one. */
export type Write = (state: string, jobs: Candidate[]) => Promise<Change[]>;

const applied: Outcome = { outcome: 'applied' };
const notReached: Outcome = { outcome: 'skipped', reason: 'not-reached' };

export function outcomeOf({ skip, detail }: Change): Outcome {
  if (skip) return { outcome: 'skipped', reason: skip };
  return detail ? { ...applied, detail } : applied;
}

/**
 * The ledger learns which jobs are about to be touched before Redis does, and their outcomes whatever happens.
 * Answers the ids that were changed.
 */
export async function runBatch({ state, jobs }: Batch, entry: Entry, write: Write): Promise<string[]> {
  const step = entry.aboutToTouch(
    state,
    jobs.map(({ id }) => id),
  );
  const outcomes = new Map<Candidate, Outcome>();
  const pending = jobs.filter(({ skipReason }) => !skipReason);
  let offered = JOBS_PER_WRITE;
  try {
    while (pending.length > 0) {
      const changes = await write(state, pending.slice(0, offered));
      // What a script has no time for is sent in vain.
      offered = Math.min(changes.length + 10, JOBS_PER_WRITE);
      const done = pending.splice(0, changes.length);
      for (const [index, job] of done.entries()) outcomes.set(job, outcomeOf(changes[index] ?? {}));
    }
  } catch (error) {
    if (error instanceof UncertainWrite) {
      for (const job of pending.slice(0, offered)) outcomes.set(job, { outcome: 'unknown' });
    }
    throw error;
  } finally {
    const reached = pending[0] ? jobs.slice(0, jobs.indexOf(pending[0])) : jobs;
    for (const job of reached) if (job.skipReason) outcomes.set(job, outcomeOf({ skip: job.skipReason }));
    entry.settled(
      step,
      jobs.map((job) => outcomes.get(job) ?? notReached),
    );
  }
  return jobs.filter((job) => outcomes.get(job)?.outcome === 'applied').map(({ id }) => id);
}
