import { type Change, UncertainWrite, type Writer } from '@queue-inspector/shared/adapters';
import { verbs } from '@queue-inspector/shared/backends';
import type { Preview } from '@queue-inspector/shared/contracts';
import { type Copies, type Keeper, onDisk } from '../copies/copies.ts';
import type { CopyFile, StoredCopy } from '../copies/copy-file.ts';
import type { FrozenSet, FrozenSets } from '../scans/frozen-sets.ts';
import type { Write } from './batch.ts';
import type { Order } from './order.ts';
import { mayHaveRun, selectionOf } from './subjects.ts';

const SAMPLE_SIZE = 50;

export function canKeepCopies({ command }: Order, copies: Copies): boolean {
  return Boolean(verbs[command.action].takes?.includes('keepCopy')) && copies.keptMs > 0;
}

/** Judges the size of all the copies by the first few. */
export async function estimateCopies(
  { command, queue }: Order,
  set: FrozenSet,
  sets: FrozenSets,
  { keptMs, roomBytes }: Copies,
): Promise<NonNullable<Preview['copy']>> {
  const [batch] = sets.batches(set);
  const sample = batch?.jobs.filter(({ obstacle }) => !obstacle).slice(0, SAMPLE_SIZE) ?? [];
  const taken =
    batch && sample.length > 0
      ? await queue.reader.copy(queue.address, selectionOf(command, batch.state), sample)
      : [];
  const sizes = taken.flatMap((copy) => (typeof copy === 'string' ? [] : onDisk(copy.length)));
  const estimatedBytes = Math.ceil(
    (sizes.reduce((sum, size) => sum + size, 0) / (sizes.length || 1)) * set.size,
  );
  return { fits: estimatedBytes <= roomBytes, estimatedBytes, roomBytes, keptMs };
}

const appliedAmong = (seqs: number[], changes: Change[]) =>
  seqs.filter((_, index) => changes[index] && !changes[index].skip);

/** Deletes no job whose copy is not on disk, and keeps no copy of a job that is known to be still there. */
export function copyingFirst({ command, queue }: Order, keeper: Keeper, remove: Write): Write {
  return async (state, jobs) => {
    const copies = await queue.reader.copy(queue.address, selectionOf(command, state), jobs);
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

/** A copy that has been put back is dropped, and one that may have been is in doubt, so no job runs twice. */
export function restoring({ command, queue }: Order, file: CopyFile, writer: Writer): Write {
  return async (state, jobs) => {
    const stored = new Map(file.backFrom(Number(jobs[0]?.pin)).map((copy) => [String(copy.seq), copy]));
    const copies: StoredCopy[] = [];
    for (const { pin } of jobs) {
      const copy = stored.get(pin);
      if (copy && !mayHaveRun(command, queue, copy)) copies.push(copy);
      else if (copies.length > 0) break;
      else return [{ skip: copy ? 'may-have-run' : 'changed' }];
    }

    const seqs = copies.map(({ seq }) => seq);
    const sure = copies.filter(({ inDoubt }) => !inDoubt).map(({ seq }) => seq);
    file.doubt(sure);
    try {
      const changes = await writer.restore(
        queue.address,
        state,
        copies.map(({ bytes }) => bytes),
      );
      file.settle({ deleted: sure, present: appliedAmong(seqs, changes) });
      return changes;
    } catch (error) {
      if (!(error instanceof UncertainWrite)) file.settle({ deleted: sure });
      throw error;
    }
  };
}
