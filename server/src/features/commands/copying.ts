import { type Change, UncertainWrite } from '@queue-inspector/shared/adapters';
import { verbs } from '@queue-inspector/shared/backends';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { Copies, Keeper } from '../../storage/copies/copies.ts';
import {
  addToTotals,
  type FrozenSet,
  type FrozenSets,
  type Totals,
} from '../../storage/job-sets/job-sets.ts';
import type { Write } from './batch.ts';
import type { Order } from './order.ts';
import { inspected, selectionOf } from './subjects.ts';

/** Whether it is a deletion that can be undone. */
export function canKeepCopies({ command }: Order, copies: Copies): boolean {
  const { takes, destroys } = verbs[command.action];
  return Boolean(destroys && takes?.includes('keepCopy')) && copies.keptMs > 0;
}

/** The set with its totals. Its jobs are looked at again only if they were counted without their sizes. */
export async function measured(
  { command, queue }: Order,
  set: FrozenSet,
  sets: FrozenSets,
  signal?: AbortSignal,
): Promise<FrozenSet & { bytes: number }> {
  if (set.bytes !== null) return { ...set, bytes: set.bytes };
  const totals: Totals = { bytes: 0, cautions: {} };
  for (const { state, jobs } of sets.batches(set)) {
    const targets = jobs.filter(({ skipReason }) => !skipReason);
    for await (const slice of inspected(command, queue, state, targets, { withSizes: true })) {
      signal?.throwIfAborted();
      addToTotals(totals, slice.jobs);
    }
  }
  return { ...set, cautions: totals.cautions, bytes: totals.bytes ?? 0 };
}

export const appliedAmong = (seqs: number[], changes: Change[]) =>
  seqs.filter((_, index) => changes[index] && !changes[index].skip);

/** Deletes no job whose copy is not on disk, and keeps no copy of a job that is known to be still there. */
export function copyingFirst({ command, queue }: Order, keeper: Keeper, remove: Write): Write {
  return async (state, jobs) => {
    const copies = await requireCapability(queue, 'copies').copy(
      queue.address,
      selectionOf(command, state),
      jobs,
    );
    const copied = jobs.flatMap((job, index) => {
      const bytes = copies[index];
      return bytes instanceof Buffer ? { job, id: job.id, bytes } : [];
    });
    const seqs = copied.length > 0 ? keeper.add(state, copied) : [];
    let removals: Change[] = [];
    try {
      if (copied.length > 0)
        removals = await remove(
          state,
          copied.map(({ job }) => job),
        );
    } catch (error) {
      if (!(error instanceof UncertainWrite)) keeper.settle({ present: seqs });
      throw error;
    }
    const deleted = appliedAmong(seqs, removals);
    keeper.settle({ deleted, present: seqs.filter((seq) => !deleted.includes(seq)) });

    const changes: Change[] = [];
    for (const copy of copies) {
      const change = typeof copy === 'string' ? { skip: copy } : removals.shift();
      if (!change) break;
      changes.push(change);
    }
    return changes;
  };
}
