import type { Candidate } from '@queue-inspector/shared/adapters';
import { SECOND, sleep } from '../../lib/time.ts';
import type { Entry } from '../../services/ledger/entry.ts';
import type { JobSet } from '../../storage/job-sets/job-sets.ts';
import type { Outcome } from '../../storage/ledger/steps.ts';
import { type Batch, conflict, type Run, type BatchWrite, type Gate } from './context.ts';
import { CONTINUABLE_MS } from './plans.ts';
import { isSweep, toCountWork } from './selection.ts';
import { Sender, toOutcome } from './sender.ts';

const PACED_BATCHES_PER_SECOND = 5;

const notReached: Outcome = { outcome: 'skipped', reason: 'not-reached' };

/** Time spent waiting for anything else earns no burst. */
export function limitRate(perSecond: number): Gate {
  let nextAt = -Infinity;
  return {
    admit: async () => Math.max(Math.floor(perSecond / PACED_BATCHES_PER_SECOND), 1),
    async pass(ids, write, signal) {
      const waitMs = Math.max(nextAt - performance.now(), 0);
      nextAt = performance.now() + waitMs + (ids.length / perSecond) * SECOND;
      if (waitMs > 0) await sleep(waitMs, signal);
      return write();
    },
  };
}

/**
 * The ledger learns which jobs are about to be touched before Redis does, and their outcomes whatever happens.
 * Returns the ids that were changed.
 */
export async function runBatch({ state, jobs }: Batch, entry: Entry, sender: Sender): Promise<string[]> {
  const step = await entry.recordBatch(
    state,
    jobs.map(({ id }) => id),
  );
  const outcomes = new Map<Candidate, Outcome>();
  const due = jobs.filter(({ skipReason }) => !skipReason);
  try {
    await sender.send(state, due, outcomes);
  } finally {
    const unsettled = due.find((job) => (outcomes.get(job)?.outcome ?? 'unknown') === 'unknown');
    const reached = unsettled ? jobs.slice(0, jobs.indexOf(unsettled)) : jobs;
    for (const job of reached) if (job.skipReason) outcomes.set(job, toOutcome({ skip: job.skipReason }));
    await entry.recordOutcomes(
      step,
      jobs.map((job) => outcomes.get(job) ?? notReached),
    );
  }
  return jobs.filter((job) => outcomes.get(job)?.outcome === 'applied').map(({ id }) => id);
}

interface Sweeping {
  gates?: Gate[];
  /** `write` is one script that needs nothing of an earlier one, so several can be on their way to a far Redis. */
  isOrderFree?: boolean;
}

/** Takes a set's jobs through `write`, a batch at a time. A stop takes effect between batches. */
export async function sweep(
  run: Run,
  set: JobSet,
  write: BatchWrite,
  { gates: given = [], isOrderFree }: Sweeping = {},
): Promise<void> {
  const { command, queue, entry, stores, task, rate } = run;
  const gates = rate ? [...given, rate] : given;
  const { scheduler } = queue;
  const sender = new Sender(
    write,
    isOrderFree ? scheduler.scriptsInFlight : 1,
    toCountWork(command) === 'count' ? (script) => scheduler.pace(script) : undefined,
  );
  let seen = 0;
  for await (const { part: state, jobs } of stores.jobSets.readBatches(set.id)) {
    seen += jobs.length;
    await stores.jobSets.keepUntil(set.id, Date.now() + CONTINUABLE_MS);
    while (jobs.length > 0) {
      let room = jobs.length;
      for (const gate of gates) room = Math.min(room, await gate.admit());
      task.signal.throwIfAborted();
      const batch = { state, jobs: jobs.splice(0, room) };
      const ids = batch.jobs.map(({ id }) => id);
      const writeBatch = () =>
        scheduler.run(isSweep(command) ? 'sweep' : 'click', () => runBatch(batch, entry, sender));
      await gates.reduce((inner, gate) => () => gate.pass(ids, inner, task.signal), writeBatch)();
      task.progress += ids.length;
    }
  }
  if (seen < set.size) throw conflict('It waited for so long that its count has expired. Start it anew.');
}
