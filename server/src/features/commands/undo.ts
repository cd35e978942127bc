import { type Candidate, UncertainWrite } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { CopySet, StoredCopy } from '../../storage/copies/copy-set.ts';
import { type Batch, conflict, type Run, type ActiveCommand, type BatchWrite } from './context.ts';
import { toCountWork } from './selection.ts';

/** A copy's version is its number and the operation that kept it. */
function parseVersion(version: string): { seq: number; keeper: string } {
  const [seq, keeper = ''] = version.split(' ');
  return { seq: Number(seq), keeper };
}

/**
 * Where it is not known whether a job was deleted or put back, Redis cannot say so later: one that a worker
 * has finished is gone as well. No worker takes a job that has failed for good or completed.
 */
function mayHaveRun({ command, queue }: ActiveCommand, copy: StoredCopy): boolean {
  if (command.action === 'undo' && command.includeUnknown) return false;
  const { counters } = backends[queue.label.backend];
  return copy.isUnsure || (copy.inDoubt && ![...counters.failed, ...counters.completed].includes(copy.state));
}

/** The last to be deleted comes first, which is what gives a list its order back. */
export async function* readCopyCandidates(active: ActiveCommand, keepers: string[]): AsyncIterable<Batch> {
  const { inspectCopies } = requireCapability(active.queue, 'copies');
  for (const keeper of keepers) {
    const set = await active.stores.copies.open(keeper);
    try {
      for (let stored = await set?.readBackFrom(Number.MAX_SAFE_INTEGER); stored?.[0];) {
        const { state } = stored[0];
        const copies = stored.map(({ bytes }) => bytes);
        const changes = await active.queue.scheduler.run(toCountWork(active.command), () =>
          inspectCopies(active.queue.address, state, copies),
        );
        const looked = stored.slice(0, changes.length);
        const jobs = looked.map((copy, index): Candidate => ({
          id: copy.id,
          version: `${copy.seq} ${keeper}`,
          skipReason: changes[index]?.skip ?? (mayHaveRun(active, copy) ? 'may-have-run' : undefined),
        }));
        yield { state, jobs };
        stored = await set?.readBackFrom((looked.at(-1)?.seq ?? 0) - 1);
      }
    } finally {
      await set?.close();
    }
  }
}

/** A copy that has been put back is dropped, and one that may have been is in doubt, so no job runs twice. */
async function restore(
  { queue, writer, task, trails }: Run,
  set: CopySet,
  state: string,
  copies: StoredCopy[],
) {
  const sure = copies.filter(({ inDoubt }) => !inDoubt).map(({ seq }) => seq);
  await task.assertLease();
  await set.markInDoubt(sure);
  try {
    const changes = await requireCapability(queue, 'undo', writer)(
      queue.address,
      state,
      copies.map(({ bytes }) => bytes),
    );
    const restored = copies.filter((_, index) => changes[index] && !changes[index].skip);
    await task.ifLeased(() => set.settle({ deleted: sure, present: restored.map(({ seq }) => seq) }));
    await task.ifLeased(() =>
      trails.noteRestored(
        queue.label,
        restored.map(({ id }) => id),
      ),
    );
    return changes;
  } catch (error) {
    if (!(error instanceof UncertainWrite)) await task.ifLeased(() => set.settle({ deleted: sure }));
    throw error;
  }
}

/** Hands `sweep` the write that puts copies back, and then erases each set that it has emptied. */
export async function restoreCopies(run: Run, sweep: (write: BatchWrite) => Promise<void>): Promise<void> {
  const { copies: store } = run.stores;
  const sets = new Map<string, CopySet>();

  const write: BatchWrite = async (state, jobs) => {
    const first = parseVersion(jobs[0]?.version ?? '');
    const set = sets.get(first.keeper) ?? (await store.open(first.keeper));
    if (!set) throw conflict('The copies have expired.');
    sets.set(first.keeper, set);

    const stored = new Map((await set.readBackFrom(first.seq)).map((copy) => [copy.seq, copy]));
    const copies: StoredCopy[] = [];
    for (const { version } of jobs) {
      const { seq, keeper } = parseVersion(version);
      const copy = keeper === first.keeper ? stored.get(seq) : undefined;
      if (copy && !mayHaveRun(run, copy)) copies.push(copy);
      else if (copies.length > 0) break;
      else return [{ skip: copy ? 'may-have-run' : 'changed' }];
    }
    return restore(run, set, state, copies);
  };

  try {
    await sweep(write);
  } finally {
    for (const [keeper, set] of sets) await set.close().then(() => store.eraseIfEmpty(keeper));
  }
}
