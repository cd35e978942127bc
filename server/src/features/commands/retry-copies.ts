import type { Candidate } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import type { Caution } from '@queue-inspector/shared/contracts';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { Copies, Keeper } from '../../storage/copies/copies.ts';
import { onDisk } from '../../storage/copies/disk-size.ts';
import type { Entry } from '../../services/ledger/entry.ts';
import type { Batch, FrozenSet, FrozenSets } from '../../storage/job-sets/job-sets.ts';
import type { Write } from './batch.ts';
import { measured } from './copying.ts';
import type { Order } from './order.ts';
import { selectionOf } from './subjects.ts';

const DISCARDING: Caution[] = ['will-be-discarded', 'trims-failures'];
/** A worker's own `removeOnFail` is not in Redis. Before a canary, this many failed jobs are copied in case. */
const MOST_COPIED_IN_CASE = 50_000;
/** They are held for as long as any retried job backs off, and deletions need room meanwhile. */
const ROOM_USED_IN_CASE = 0.25;
/** So few are copied before anybody could wonder at the wait. */
const BATCHES_UNANNOUNCED = 25;

/** What a retry copies before it writes. */
export interface CopyPlan {
  /** The room that it needs. A canary alone needs next to none, since each copy goes once its job has succeeded. */
  bytes: number;
  /** The queue's failed jobs, where a new failure may make their library trim them. */
  bystanders: Batch[];
}

async function countFailed({ queue }: Order, most: number, signal?: AbortSignal) {
  const { label, reader, address } = queue;
  const found = { bytes: 0, bystanders: [] as Batch[] };
  if (most < Infinity && ((await reader.sample(address))?.counts.failed ?? Infinity) > most) return undefined;
  for (const state of backends[label.backend].counters.failed) {
    for await (const slice of requireCapability(queue, 'selection').select(address, {
      action: 'remove',
      state,
      withSizes: true,
    })) {
      signal?.throwIfAborted();
      const jobs = slice.filter(({ skipReason }) => !skipReason);
      for (const { bytes = 0 } of jobs) found.bytes += onDisk(bytes);
      found.bystanders.push({ state, jobs });
    }
  }
  return found;
}

/** Undefined for a retry that keeps no copies. */
export async function planCopies(
  order: Order,
  set: FrozenSet,
  { sets, copies, signal }: { sets: FrozenSets; copies: Copies; signal?: AbortSignal },
): Promise<CopyPlan | undefined> {
  if (copies.keptMs === 0 || order.command.keepCopy === false) return undefined;
  const { counters } = backends[order.queue.label.backend];
  // Where jobs are known to be at risk, it does not go ahead without their copies.
  const isNeeded = DISCARDING.some((caution) => set.cautions[caution]);
  // A job that has finished and is still stored shows that its library keeps such jobs. Any other may be dropped.
  const finished = [...counters.failed, ...counters.completed];
  const isAtRisk = isNeeded || sets.statesOf(set).some((state) => !finished.includes(state));
  const { canary } = order.command;
  if (!isAtRisk && !canary) return undefined;

  const own = isAtRisk && !canary ? (await measured(order, set, sets, signal)).bytes : 0;
  const trims = Boolean(set.cautions['trims-failures']);
  const failed =
    trims || canary ? await countFailed(order, trims ? Infinity : MOST_COPIED_IN_CASE, signal) : undefined;
  if (failed && (trims || own + failed.bytes <= ROOM_USED_IN_CASE * copies.roomBytes))
    return { bytes: own + failed.bytes, bystanders: failed.bystanders };
  return isNeeded || own <= copies.roomBytes ? { bytes: own, bystanders: [] } : undefined;
}

export async function copyBystanders(
  { order: { queue }, entry, signal }: { order: Order; entry: Entry; signal: AbortSignal },
  batches: Batch[],
  keeper: Keeper,
): Promise<void> {
  if (batches.length > BATCHES_UNANNOUNCED)
    entry.note('Copying the queue’s failed jobs first, in case a new failure makes it trim them.');
  for (const { state, jobs } of batches) {
    for (let done = 0; done < jobs.length;) {
      signal.throwIfAborted();
      const some = jobs.slice(done);
      const copies = await requireCapability(queue, 'copies').copy(
        queue.address,
        { action: 'remove', state },
        some,
      );
      const copied = some.flatMap(({ id, version }, index) => {
        const bytes = copies[index];
        return bytes instanceof Buffer ? { id, version, bytes } : [];
      });
      keeper.hold(state, copied);
      done += copies.length;
    }
  }
  entry.note(null);
}

/** Has a job's copy on disk before the job is retried. One too large to copy is skipped only if it is at risk. */
export function holdingFirst({ command, queue }: Order, keeper: Keeper, retry: Write): Write {
  const isAtRisk = ({ caution }: Candidate) => caution !== undefined && DISCARDING.includes(caution);
  return async (state, jobs) => {
    const copies = await requireCapability(queue, 'copies').copy(
      queue.address,
      selectionOf(command, state),
      jobs,
    );
    const refused = jobs.findIndex((job, index) => {
      const copy = copies[index];
      return !(copy instanceof Buffer) && (copy !== 'too-large-to-copy' || isAtRisk(job));
    });
    const [first] = copies;
    if (refused === 0 && typeof first === 'string') return [{ skip: first }];

    const taken = jobs.slice(0, refused < 0 ? undefined : refused);
    const copied = taken.flatMap(({ id }, index) => {
      const bytes = copies[index];
      return bytes instanceof Buffer ? { id, bytes } : [];
    });
    keeper.hold(state, copied);
    const changes = await retry(state, taken);
    const passedOver = taken.filter((_, index) => !changes[index] || changes[index].skip);
    // A failed job can be missing because one that was retried before it has just caused a trim.
    if (backends[queue.label.backend].counters.failed.includes(state)) keeper.version(passedOver);
    else keeper.drop(passedOver.map(({ id }) => id));
    return changes;
  };
}
