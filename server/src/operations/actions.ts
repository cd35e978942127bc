import { UncertainWrite, type Writer } from '@queue-inspector/shared/adapters';
import type { Action } from '@queue-inspector/shared/backends';
import { InspectorError } from '@queue-inspector/shared/contracts';
import type { Entry } from '../ledger/entry.ts';
import type { FrozenSet, FrozenSets } from '../scans/frozen-sets.ts';
import { runBatch } from './batch.ts';
import { count, jobActionOf } from './count.ts';
import type { Order } from './order.ts';

export interface Run {
  order: Order;
  /** The jobs that the operator was shown a count of, if they were. */
  previewed: FrozenSet | undefined;
  entry: Entry;
  writer: Writer;
  sets: FrozenSets;
  /** Aborts on Stop, which takes effect between batches. */
  signal: AbortSignal;
}

const OBLITERATE_PASSES = 10;

async function changeJobs({ order, previewed, entry, writer, sets, signal }: Run): Promise<void> {
  const set = previewed ?? (await count(order, sets, signal)).set;
  entry.counted(set.size);
  for (const batch of sets.batches(set)) {
    signal.throwIfAborted();
    const selection = { action: jobActionOf(order), state: batch.state };
    await runBatch(batch, entry, (jobs) => writer.change(order.queue.address, selection, jobs));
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
    'Jobs keep arriving or cannot be removed, so the queue still exists, and is paused. Stop its producers and try again, or resume it.',
  );
}

export const perform: Record<Action, (run: Run) => Promise<void>> = {
  retry: changeJobs,
  remove: changeJobs,
  drain: changeJobs,
  clean: changeJobs,
  pause: changeQueue('pause'),
  resume: changeQueue('resume'),
  obliterate,
};
