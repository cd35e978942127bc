import { backends } from '@queue-inspector/shared/backends';
import type { Command } from '@queue-inspector/shared/contracts';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { CopyWriter } from '../../storage/copies/copies.ts';
import { onDisk } from '../../storage/copies/disk-size.ts';
import type { JobSet } from '../../storage/job-sets/job-sets.ts';
import type { Follower } from '../retry-results/follower.ts';
import { DISCARDING, isAtRisk } from './at-risk.ts';
import { Canary } from './canary.ts';
import { toAdapterSelection } from './candidates.ts';
import type { Batch, Run, ActiveCommand, BatchWrite } from './context.ts';
import { countUnskipped, measureCopies } from './plans.ts';
import { toCountWork } from './selection.ts';
import { sweep } from './sweep.ts';

/** A worker's own `removeOnFail` is not in Redis. Before a canary, this many failed jobs are copied in case. */
const MOST_COPIED_IN_CASE = 50_000;
/** They are held for as long as any retried job backs off, and deletions need room meanwhile. */
const ROOM_USED_IN_CASE = 0.25;
/** So few are copied before anybody could wonder at the wait. */
const BATCHES_UNANNOUNCED = 25;

/** What a retry copies before it writes. */
interface RetryCopies {
  /** The room that it needs. A canary alone needs next to none, since each copy goes once its job has succeeded. */
  bytes: number;
  /** The queue's failed jobs, where a new failure may make their library trim them. */
  otherFailures: Batch[];
}

async function readFailures(
  { command, queue, task }: ActiveCommand,
  most: number,
): Promise<RetryCopies | undefined> {
  const { label, reader, address } = queue;
  if (most < Infinity && ((await reader.sample(address))?.counts.failed ?? Infinity) > most) return undefined;
  const found: RetryCopies = { bytes: 0, otherFailures: [] };
  const { select } = requireCapability(queue, 'selection');
  for (const state of backends[label.backend].counters.failed) {
    for await (const slice of queue.scheduler.walk(
      toCountWork(command),
      select(address, { action: 'remove', state, withSizes: true }),
    )) {
      task.signal.throwIfAborted();
      const jobs = slice.filter(({ skipReason }) => !skipReason);
      for (const { bytes = 0 } of jobs) found.bytes += onDisk(bytes);
      found.otherFailures.push({ state, jobs });
    }
  }
  return found;
}

/** Undefined for a retry that needs no copies. */
export async function chooseRetryCopies(
  active: ActiveCommand,
  set: JobSet,
  canary?: number,
): Promise<RetryCopies | undefined> {
  const { copies, jobSets } = active.stores;
  if (copies.keptMs === 0) return undefined;
  const { counters } = backends[active.queue.label.backend];
  // Where jobs are known to be at risk, it does not go ahead without their copies.
  const isNeeded = DISCARDING.some((caution) => set.cautions[caution]);
  // A job that has finished and is still stored shows that its library keeps such jobs. Any other may be dropped.
  const finished = [...counters.failed, ...counters.completed];
  const mayLose = isNeeded || (await jobSets.listParts(set.id)).some((state) => !finished.includes(state));
  if (!mayLose && !canary) return undefined;

  const own = mayLose && !canary ? await measureCopies(active, set) : 0;
  const trims = Boolean(set.cautions['trims-failures']);
  const failed =
    trims || canary ? await readFailures(active, trims ? Infinity : MOST_COPIED_IN_CASE) : undefined;
  const room = await copies.readFreeBytes();
  if (failed && (trims || own + failed.bytes <= (ROOM_USED_IN_CASE * room) / active.queueCount))
    return { ...failed, bytes: own + failed.bytes };
  return isNeeded || own <= room ? { bytes: own, otherFailures: [] } : undefined;
}

async function copyOtherFailures(
  { command, queue, entry, task }: Run,
  batches: Batch[],
  kept: CopyWriter,
): Promise<void> {
  if (batches.length > BATCHES_UNANNOUNCED)
    await entry.setNote('Copying the queue’s failed jobs first, in case a new failure makes it trim them.');
  const { copy } = requireCapability(queue, 'copies');
  for (const { state, jobs } of batches) {
    for (let done = 0; done < jobs.length;) {
      task.signal.throwIfAborted();
      const some = jobs.slice(done);
      const copies = await queue.scheduler.run(toCountWork(command), () =>
        copy(queue.address, { action: 'remove', state }, some),
      );
      const copied = some.flatMap(({ id, version }, index) => {
        const bytes = copies[index];
        return bytes instanceof Buffer ? { id, version, bytes } : [];
      });
      await task.assertLease();
      await kept.hold(state, copied);
      done += copies.length;
    }
  }
  await entry.setNote(undefined);
}

/** Has a job's copy on disk before the job is retried. One too large to copy is skipped only if it is at risk. */
function holdCopyFirst({ command, queue, task }: Run, kept: CopyWriter, write: BatchWrite): BatchWrite {
  const { copy } = requireCapability(queue, 'copies');
  return async (state, jobs) => {
    const copies = await copy(queue.address, toAdapterSelection(command, state), jobs);
    const refused = jobs.findIndex((job, index) => {
      const each = copies[index];
      return !(each instanceof Buffer) && (each !== 'too-large-to-copy' || isAtRisk(job));
    });
    const [first] = copies;
    if (refused === 0 && typeof first === 'string') return [{ skip: first }];

    const taken = jobs.slice(0, refused < 0 ? undefined : refused);
    const copied = taken.flatMap(({ id }, index) => {
      const bytes = copies[index];
      return bytes instanceof Buffer ? { id, bytes } : [];
    });
    await task.assertLease();
    await kept.hold(state, copied);
    const changes = await write(state, taken);
    const passedOver = taken.filter((_, index) => !changes[index] || changes[index].skip);
    // A failed job can be missing because one that was retried before it has just caused a trim.
    const areFailed = backends[queue.label.backend].counters.failed.includes(state);
    await task.ifLeased(() =>
      areFailed ? kept.markAsOtherFailures(passedOver) : kept.drop(passedOver.map(({ id }) => id)),
    );
    return changes;
  };
}

const retryEdited =
  ({ command, queue, writer }: Run, payload: Buffer): BatchWrite =>
  (state, jobs) => {
    const write = requireCapability(queue, 'retryEdited', writer);
    return Promise.all(
      jobs.map((job) => write(queue.address, toAdapterSelection(command, state), job, payload)),
    );
  };

/** Copies what the retry may cost, and has its jobs followed from before the first write. */
export async function retry(
  run: Run,
  set: JobSet,
  command: Command & { action: 'retry' },
  asItIs: BatchWrite,
) {
  const { id, queue, stores, payload, trial } = run;
  trial?.join(id, await countUnskipped(run, set, trial.size + 1));
  const write = payload ? retryEdited(run, payload) : asItIs;
  const copies = command.keepCopy === false ? undefined : await chooseRetryCopies(run, set, command.canary);
  const kept = copies && (await stores.copies.openWriter(id, queue.address, copies.bytes));
  let follower: Follower | undefined;
  try {
    follower = await run.retryResults.follow(id, queue, run.parent);
    if (kept) await copyOtherFailures(run, copies.otherFailures, kept);
    // A later gate wraps an earlier one. The canary must know a job before the follower may report on it.
    const canary = trial && new Canary(trial, run, follower);
    const gates = canary ? [canary, follower] : [follower];
    await sweep(run, set, kept ? holdCopyFirst(run, kept, write) : write, { gates, isOrderFree: !kept });
    await canary?.finish();
  } finally {
    follower?.noteAllRetried();
    await kept?.close();
  }
}
