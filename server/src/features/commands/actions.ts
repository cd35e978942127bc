import { UncertainWrite, type Writer } from '@queue-inspector/shared/adapters';
import { type ControlAction, isControlAction, verbs } from '@queue-inspector/shared/backends';
import { InspectorError } from '@queue-inspector/shared/contracts';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { Copies } from '../../storage/copies/copies.ts';
import type { Entry } from '../../services/ledger/entry.ts';
import type { Redactor } from '../../services/redaction/redactor.ts';
import type { Follower } from '../retry-results/follower.ts';
import type { Followers } from '../retry-results/followers.ts';
import type { FrozenSet, FrozenSets } from '../../storage/job-sets/job-sets.ts';
import { outcomeOf, runBatch, type Write } from './batch.ts';
import { Canary } from './canary.ts';
import { canKeepCopies, copyingFirst, measured } from './copying.ts';
import { freeze } from './count.ts';
import { type Gate, rateGate } from './gates.ts';
import type { Order } from './order.ts';
import { versionsOf } from './payloads.ts';
import { copyBystanders, holdingFirst, planCopies } from './retry-copies.ts';
import { selectionOf } from './subjects.ts';
import { restoring } from './undoing.ts';

export interface Run {
  id: string;
  order: Order;
  /** The jobs that the operator was shown a count of, if they were. */
  previewed: FrozenSet | undefined;
  entry: Entry;
  writer: Writer;
  sets: FrozenSets;
  copies: Copies;
  followers: Followers;
  redactor: Redactor;
  /** Aborts on Stop, which takes effect between batches. */
  signal: AbortSignal;
}

const OBLITERATE_PASSES = 10;

async function frozenSetOf(
  { order, previewed, entry, sets, signal }: Run,
  withSizes = false,
): Promise<FrozenSet> {
  const set = previewed ?? (await freeze(order, sets, { signal, withSizes })).set;
  sets.hold(set);
  entry.counted(set);
  return set;
}

async function sweep(run: Run, set: FrozenSet, write: Write, follower?: Follower): Promise<void> {
  const { order, entry, signal } = run;
  const { canary, ratePerSecond } = order.command;
  const gates: Gate[] = [];
  if (canary && follower) gates.push(new Canary(canary, { queue: order.queue, follower, entry, signal }));
  if (ratePerSecond) gates.push(rateGate(ratePerSecond, signal));

  for (const { state, jobs } of run.sets.batches(set)) {
    run.sets.hold(set);
    while (jobs.length > 0) {
      let room = jobs.length;
      for (const gate of gates) room = Math.min(room, await gate.admit());
      signal.throwIfAborted();
      const batch = { state, jobs: jobs.splice(0, room) };
      const writeBatch = async () => {
        const changed = await order.queue.scheduler.run(order.subject?.isSweep ? 'sweep' : 'click', () =>
          runBatch(batch, entry, write),
        );
        for (const gate of gates) gate.passed(room, changed);
        return changed;
      };
      await (follower?.follow(
        batch.jobs.map(({ id }) => id),
        writeBatch,
      ) ?? writeBatch());
    }
  }
}

/** Copies what the retry may cost, and has its jobs followed from before the first write. */
async function retry(run: Run, set: FrozenSet, write: Write): Promise<void> {
  const { id, order, copies, followers } = run;
  const plan = await planCopies(order, set, run);
  const keeper = plan && copies.keeperFor(id, order.queue.address, plan.bytes);
  let follower: Follower | undefined;
  try {
    follower = await followers.begin(id, order.queue);
    if (keeper) await copyBystanders(run, plan.bystanders, keeper);
    await sweep(run, set, keeper ? holdingFirst(order, keeper, write) : write, follower);
  } finally {
    follower?.noteAllRetried();
    keeper?.close();
  }
}

const changing =
  ({ order: { command, queue }, writer }: Run): Write =>
  (state, jobs) => {
    const selection = selectionOf(command, state);
    const { action } = selection;
    const write =
      action === 'obliterate'
        ? requireCapability(queue, action, writer).remove
        : requireCapability(queue, action, writer);
    return write(queue.address, selection, jobs);
  };

async function changeJobs(run: Run): Promise<void> {
  await (run.order.command.action === 'retry' ? retry : sweep)(run, await frozenSetOf(run), changing(run));
}

async function deleteKeepingCopies(run: Run): Promise<void> {
  const { id, order, sets, copies, signal } = run;
  const set = await measured(order, await frozenSetOf(run, true), sets, signal);
  const keeper = copies.keeperFor(id, order.queue.address, set.bytes);
  try {
    await sweep(run, set, copyingFirst(order, keeper, changing(run)));
  } finally {
    keeper.close();
  }
}

async function undo(run: Run): Promise<void> {
  const { order, copies, writer } = run;
  const set = await frozenSetOf(run);
  const { write, close } = restoring(order, copies, writer);
  try {
    await sweep(run, set, write);
  } finally {
    close();
  }
}

/** Adds a job, or retries one with another payload. The ledger has both versions before Redis is touched. */
async function writePayload(run: Run, payload: Buffer): Promise<void> {
  const { order, entry, writer, sets, redactor } = run;
  const { command, queue } = order;
  const set = await frozenSetOf(run);
  const [batch] = sets.batches(set);
  entry.payloads(await versionsOf(order, payload, batch, redactor));
  const { action, name = '', delayMs, maxAttempts } = command;
  await (action === 'retry' ? retry : sweep)(run, set, (state, jobs) =>
    Promise.all(
      jobs.map((job) =>
        action === 'add'
          ? requireCapability(
              queue,
              'add',
              writer,
            )(queue.address, { id: job.id, name, payload, delayMs, maxAttempts })
          : requireCapability(queue, 'retryEdited', writer)(
              queue.address,
              selectionOf(command, state),
              job,
              payload,
            ),
      ),
    ),
  );
}

async function runErrand(
  { order: { command, queue }, entry, writer }: Run,
  errand: ControlAction,
): Promise<void> {
  const { target, concurrency } = command;
  const write = requireCapability(queue, errand, writer);
  const change = await queue.scheduler
    .run('click', () => write(queue.address, { target, concurrency }))
    .catch((error: unknown) => {
      if (error instanceof UncertainWrite) entry.settledQueue({ outcome: 'unknown' });
      throw error;
    });
  entry.settledQueue(outcomeOf(change));
}

/** What was confirmed is the whole queue, so each pass takes what has arrived since the one before. */
async function obliterate(run: Run): Promise<void> {
  const { command, queue } = run.order;
  const everything = { ...run.order, command: { ...command, before: undefined } };
  const steps = requireCapability(queue, 'obliterate', run.writer);
  await steps.seal(queue.address);
  for (let pass = 0; pass < OBLITERATE_PASSES; pass++) {
    await changeJobs({ ...run, order: everything, previewed: undefined });
    run.signal.throwIfAborted();
    if (await steps.erase(queue.address)) return;
  }
  throw new InspectorError(
    'conflict',
    'Jobs keep arriving or cannot be removed, so the queue still exists. Stop its producers and try again. A queue that can be paused has been left paused.',
  );
}

export function perform(run: Run): Promise<void> {
  const { command, payload } = run.order;
  const { subject } = verbs[command.action];
  if (isControlAction(command.action)) return runErrand(run, command.action);
  if (payload) return writePayload(run, payload);
  if (subject === 'everything') return obliterate(run);
  if (subject === 'copies') return undo(run);
  return canKeepCopies(run.order, run.copies) && command.keepCopy !== false
    ? deleteKeepingCopies(run)
    : changeJobs(run);
}
