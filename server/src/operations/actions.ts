import { UncertainWrite, type Writer } from '@queue-inspector/shared/adapters';
import type { Action } from '@queue-inspector/shared/backends';
import { InspectorError } from '@queue-inspector/shared/contracts';
import { type Copies, noRoom } from '../copies/copies.ts';
import type { Entry } from '../ledger/entry.ts';
import type { FrozenSet, FrozenSets } from '../scans/frozen-sets.ts';
import { runBatch, type Write } from './batch.ts';
import { Canary } from './canary.ts';
import { canKeepCopies, copyingFirst, estimateCopies, restoring } from './copying.ts';
import { freeze } from './count.ts';
import { type Gate, rateGate } from './gates.ts';
import type { Order } from './order.ts';
import { selectionOf } from './subjects.ts';

export interface Run {
  id: string;
  order: Order;
  /** The jobs that the operator was shown a count of, if they were. */
  previewed: FrozenSet | undefined;
  entry: Entry;
  writer: Writer;
  sets: FrozenSets;
  copies: Copies;
  /** Aborts on Stop, which takes effect between batches. */
  signal: AbortSignal;
}

const OBLITERATE_PASSES = 10;

async function frozenSetOf({ order, previewed, entry, sets, signal }: Run): Promise<FrozenSet> {
  const set = previewed ?? (await freeze(order, sets, { signal })).set;
  sets.hold(set);
  entry.counted(set);
  return set;
}

function gatesOf({ order: { command, queue }, entry, signal }: Run): Gate[] {
  const gates: Gate[] = [];
  if (command.canary) gates.push(new Canary(command.canary, queue, entry, signal));
  if (command.ratePerSecond) gates.push(rateGate(command.ratePerSecond, signal));
  return gates;
}

async function sweep(run: Run, set: FrozenSet, write: Write): Promise<void> {
  const gates = gatesOf(run);
  for (const { state, jobs } of run.sets.batches(set)) {
    run.sets.hold(set);
    while (jobs.length > 0) {
      let room = jobs.length;
      for (const gate of gates) room = Math.min(room, await gate.admit());
      run.signal.throwIfAborted();
      const changed = await runBatch({ state, jobs: jobs.splice(0, room) }, run.entry, write);
      for (const gate of gates) gate.passed(room, changed);
    }
  }
}

const changing =
  ({ order: { command, queue }, writer }: Run): Write =>
  (state, jobs) =>
    writer.change(queue.address, selectionOf(command, state), jobs);

async function changeJobs(run: Run): Promise<void> {
  await sweep(run, await frozenSetOf(run), changing(run));
}

async function deleteJobs(run: Run): Promise<void> {
  const { id, order, sets, copies } = run;
  if (!canKeepCopies(order, copies) || order.command.keepCopy === false) return changeJobs(run);
  const set = await frozenSetOf(run);
  if (order.subject?.isSweep && !(await estimateCopies(order, set, sets, copies)).fits)
    throw noRoom('Copies of these jobs would not fit, so none was deleted.');

  const keeper = copies.keeperFor(id, order.queue.address);
  try {
    await sweep(run, set, copyingFirst(order, keeper, changing(run)));
  } finally {
    keeper.close();
  }
}

async function undo(run: Run): Promise<void> {
  const { order, copies, writer } = run;
  const undone = order.command.operation ?? '';
  const set = await frozenSetOf(run);
  const { file } = copies.open(undone) ?? {};
  if (!file) throw new InspectorError('conflict', 'The copies have expired.');
  try {
    await sweep(run, set, restoring(order, file, writer));
  } finally {
    file.close();
    if (!copies.about(undone)) copies.erase(undone);
  }
}

const changeQueue =
  (action: 'pause' | 'resume') =>
  async ({ order, entry, writer }: Run): Promise<void> => {
    const changed = await writer[action](order.queue.address).catch((error: unknown) => {
      if (error instanceof UncertainWrite) entry.settledQueue({ outcome: 'unknown' });
      throw error;
    });
    entry.settledQueue(changed ? { outcome: 'applied' } : { outcome: 'skipped', reason: 'no-change' });
  };

/** What was confirmed is the whole queue, so each pass takes what has arrived since the one before. */
async function obliterate(run: Run): Promise<void> {
  const { command, queue } = run.order;
  const everything = { ...run.order, command: { ...command, before: undefined } };
  await run.writer.seal(queue.address);
  for (let pass = 0; pass < OBLITERATE_PASSES; pass++) {
    await changeJobs({ ...run, order: everything, previewed: undefined });
    run.signal.throwIfAborted();
    if (await run.writer.erase(queue.address)) return;
  }
  throw new InspectorError(
    'conflict',
    'Jobs keep arriving or cannot be removed, so the queue still exists. Stop its producers and try again. A queue that can be paused has been left paused.',
  );
}

export const perform: Record<Action, (run: Run) => Promise<void>> = {
  retry: changeJobs,
  remove: deleteJobs,
  drain: deleteJobs,
  clean: deleteJobs,
  undo,
  pause: changeQueue('pause'),
  resume: changeQueue('resume'),
  obliterate,
};
