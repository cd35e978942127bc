import { type Change, UncertainWrite } from '@queue-inspector/shared/adapters';
import { verbs } from '@queue-inspector/shared/backends';
import { takesField } from '@queue-inspector/shared/contracts';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { CopyWriter } from '../../storage/copies/copies.ts';
import type { JobSet } from '../../storage/job-sets/job-sets.ts';
import { toAdapterSelection } from './candidates.ts';
import type { Run, ActiveCommand, BatchWrite } from './context.ts';
import { measureCopies } from './plans.ts';
import { sweep } from './sweep.ts';

/** Whether it is a deletion that can be undone. */
export const canKeepCopies = ({ command: { action }, stores }: ActiveCommand) =>
  Boolean(verbs[action].destroys) && takesField(action, 'keepCopy') && stores.copies.keptMs > 0;

export const keepsCopies = (active: ActiveCommand) =>
  canKeepCopies(active) && !('keepCopy' in active.command && active.command.keepCopy === false);

/** Deletes no job whose copy is not on disk, and keeps no copy of a job that is known to be still there. */
function copyFirst({ command, queue, task }: Run, kept: CopyWriter, remove: BatchWrite) {
  const { copy } = requireCapability(queue, 'copies');
  /** Goes on while the next jobs are read, and never rejects. */
  let settling: Promise<void> | undefined;
  const write: BatchWrite = async (state, jobs) => {
    const copies = await copy(queue.address, toAdapterSelection(command, state), jobs);
    const copied = jobs.flatMap((job, index) => {
      const bytes = copies[index];
      return bytes instanceof Buffer ? { job, id: job.id, bytes } : [];
    });
    await settling;
    await task.assertLease();
    const seqs = await kept.add(state, copied);
    let removals: Change[] = [];
    try {
      if (copied.length > 0)
        removals = await remove(
          state,
          copied.map(({ job }) => job),
        );
    } catch (error) {
      if (!(error instanceof UncertainWrite)) await task.ifLeased(() => kept.settle({ present: seqs }));
      throw error;
    }
    const deleted = seqs.filter((_, index) => removals[index] && !removals[index].skip);
    settling = task.ifLeased(() =>
      kept.settle({ deleted, present: seqs.filter((seq) => !deleted.includes(seq)) }),
    );

    const changes: Change[] = [];
    for (const each of copies) {
      const change = typeof each === 'string' ? { skip: each } : removals.shift();
      if (!change) break;
      changes.push(change);
    }
    return changes;
  };
  return { write, settled: async () => settling };
}

export async function deleteKeepingCopies(run: Run, set: JobSet, remove: BatchWrite): Promise<void> {
  const kept = await run.stores.copies.openWriter(run.id, run.queue.address, await measureCopies(run, set));
  const { write, settled } = copyFirst(run, kept, remove);
  await sweep(run, set, write).finally(() => settled().then(() => kept.close()));
}
