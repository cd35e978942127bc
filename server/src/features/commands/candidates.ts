import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Candidate, JobAction, Selection, Target } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import { type Command, pickActionOptions, type SkipReason } from '@queue-inspector/shared/contracts';
import { everyQueue } from '../../services/permissions/scope.ts';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { JobSelection } from '../../storage/job-sets/plans.ts';
import type { Batch, ActiveCommand } from './context.ts';
import { createJobId } from './payloads.ts';
import { toCountWork } from './selection.ts';
import { readCopyCandidates } from './undo.ts';

type SelectionOfKind<Kind> = Extract<JobSelection, { kind: Kind }>;

/** How jobs are to be looked at. */
export type Inspection = Pick<Selection, 'olderThan' | 'withSizes' | 'earlier'>;

const TARGETS_AT_ONCE = 200;

/** Only actions on stored jobs come here, since add and undo bring their own candidates. */
export const toAdapterSelection = (command: Command, state: string): Selection => ({
  ...pickActionOptions(command.action, command),
  action: command.action as JobAction,
  state,
});

export async function* inspect(
  { command, queue }: ActiveCommand,
  state: string,
  targets: Target[],
  { earlier = 0, ...inspection }: Inspection,
): AsyncIterable<Batch> {
  for (let done = 0; done < targets.length;) {
    const selection = { ...toAdapterSelection(command, state), ...inspection, earlier: earlier + done };
    const some = targets.slice(done, done + (targets[0]?.version ? TARGETS_AT_ONCE : Infinity));
    const jobs = await queue.scheduler.run(toCountWork(command), () =>
      requireCapability(queue, 'selection').inspect(queue.address, selection, some),
    );
    done += jobs.length;
    yield { state, jobs };
  }
}

type Look = (targets: Required<Target>[], inspection: Inspection) => AsyncIterable<Batch>;

/** From the first job that is too deep to look at, the rest pass unseen: they come within reach as those ahead move. */
function inspectUntilTooDeep(active: ActiveCommand, state: string): Look {
  let isTooDeep = false;
  return async function* (targets, inspection) {
    let looked = 0;
    for await (const { jobs } of isTooDeep ? [] : inspect(active, state, targets, inspection)) {
      const deep = jobs.findIndex(({ skipReason }) => skipReason === 'too-deep');
      isTooDeep = deep >= 0;
      const seen = isTooDeep ? jobs.slice(0, deep) : jobs;
      looked += seen.length;
      yield { state, jobs: seen };
      if (isTooDeep) break;
    }
    if (isTooDeep) yield { state, jobs: targets.slice(looked).map(({ id, version }) => ({ id, version })) };
  };
}

async function* readStates(
  { command, queue }: ActiveCommand,
  states: string[],
  { olderThan, withSizes }: Inspection,
) {
  for (const state of states) {
    const selection = {
      ...toAdapterSelection(command, state),
      withSizes,
      fullSpeed: toCountWork(command) === 'sweep',
    };
    const slices = requireCapability(queue, 'selection').select(queue.address, selection, olderThan);
    for await (const jobs of queue.scheduler.walk(toCountWork(command), slices)) yield { state, jobs };
  }
}

async function* readMatches(
  active: ActiveCommand,
  selection: SelectionOfKind<'matches'>,
  inspection: Inspection,
) {
  const { cause, onlyStates, states } = selection;
  const scan = await active.scans.get(selection.scan, everyQueue);
  const { action } = active.command;
  // A search also finds jobs that have succeeded or are not yet due, which nobody means to run by "retry".
  const takesOnlyFailing = action === 'retry' && onlyStates === null;
  await scan.ended(active.task.signal);
  let earlier = 0;
  for (const {
    index,
    queue,
    state: { name: state, newestFirst, drain },
  } of scan.locations) {
    if (queue.label.id !== active.command.queue || onlyStates?.includes(state) === false) continue;
    const skip = (targets: Required<Target>[], skipReason: SkipReason): Batch => ({
      state,
      jobs: targets.map(({ id, version }) => ({ id, version, skipReason })),
    });
    const isFlood = action === 'reschedule' && drain === 'always' && inspection.olderThan === undefined;
    const look: Look = isFlood
      ? inspectUntilTooDeep(active, state)
      : (...args) => inspect(active, state, ...args);
    for await (const { targets } of scan.readMatches(cause ?? undefined, {
      location: index,
      backwards: newestFirst,
    })) {
      if (!states.includes(state)) {
        yield skip(targets, 'wrong-state');
        continue;
      }
      const taken = targets.filter(({ hasFailed }) => hasFailed || !takesOnlyFailing);
      yield* look(taken, { ...inspection, earlier });
      yield skip(
        targets.filter(({ hasFailed }) => !hasFailed && takesOnlyFailing),
        'not-failing',
      );
      earlier += taken.length;
    }
  }
}

/** The versions are the old ones, so no job is touched twice. */
async function* readRemainder(
  active: ActiveCommand,
  remainder: SelectionOfKind<'remainder'>,
  inspection: Inspection,
) {
  let { passed } = remainder;
  for await (const { part: state, jobs: stored } of active.stores.jobSets.readBatches(remainder.jobSet)) {
    passed -= stored.splice(0, passed).length;
    const jobs = stored.filter(({ id }) => !remainder.leftOut.includes(id));
    if (inspection.olderThan === undefined) {
      yield await nextTurn({ state, jobs });
      continue;
    }
    const found: Candidate[] = [];
    const targets = jobs.filter(({ skipReason }) => !skipReason);
    for await (const slice of inspect(active, state, targets, inspection)) found.push(...slice.jobs);
    const asItIsNow = ({ id, version }: Candidate) => ({ ...found.shift(), id, version });
    yield { state, jobs: jobs.map((job) => (job.skipReason ? job : asItIsNow(job))) };
  }
}

/** The jobs of a selection as they are now, each with its version and any reason to skip it. */
export function readCandidates(
  active: ActiveCommand,
  inspection: Inspection,
): AsyncIterable<Batch> | Batch[] {
  const { selection, queue } = active;
  switch (selection?.kind) {
    case undefined:
      return [];
    case 'chosen':
      return inspect(active, selection.state, selection.targets, inspection);
    case 'new-job':
      return [{ state: selection.state, jobs: [{ id: createJobId(), version: '' }] }];
    case 'states':
      return readStates(active, selection.states, inspection);
    case 'everything':
      // Backwards, so that parents go before the children whose removal would release them.
      return readStates(
        active,
        backends[queue.label.backend].states.map(({ name }) => name).reverse(),
        inspection,
      );
    case 'matches':
      return readMatches(active, selection, inspection);
    case 'remainder':
      return readRemainder(active, selection, inspection);
    case 'copies':
      return readCopyCandidates(active, selection.keepers);
  }
}
