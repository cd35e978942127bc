import type { Candidate, JobAction, Selection, Target } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import type { Command, SkipReason } from '@queue-inspector/shared/contracts';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { Copies } from '../../storage/copies/copies.ts';
import type { Audit } from '../../services/ledger/audit.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import { describeFilter } from '../scans/filter.ts';
import type { Batch, FrozenSets } from '../../storage/job-sets/job-sets.ts';
import type { Scan } from '../scans/scan.ts';
import type { Scans } from '../scans/scans.ts';
import { statesMeantBy } from '../scans/states.ts';
import { invalid } from './checks.ts';
import { newJobId } from './payloads.ts';

export interface Sources {
  scans: Scans;
  audit: Audit;
  sets: FrozenSets;
  copies: Copies;
}

/** How a subject's jobs are to be counted. */
export interface Inspection extends Pick<Selection, 'olderThan' | 'withSizes' | 'earlier'> {
  signal?: AbortSignal;
}

/** The jobs that a command means, however it named them. */
export interface Subject {
  /** Equal for two subjects that mean the same jobs. */
  identity: unknown;
  /** False for jobs that were picked one by one, and so are few. */
  isSweep: boolean;
  state?: string;
  /** What chose the jobs, in words for the ledger. */
  selection?: string;
  /** It cannot leave out newer jobs, so its only `before` is a preview's. */
  ignoresAge?: true;
  candidates(inspection: Inspection): AsyncIterable<Batch>;
  /** The jobs, where the command has pinned them all. The write checks each, so they need no look beforehand. */
  pinned?: Batch;
}

const TARGETS_AT_ONCE = 200;

/** Only commands with a subject come here, and add and undo bring their own candidates. */
export const selectionOf = ({ action, resetAttempts }: Command, state: string) => ({
  action: action as JobAction,
  state,
  resetAttempts,
});

export async function* inspected(
  command: Command,
  queue: KnownQueue,
  state: string,
  targets: Target[],
  { olderThan, withSizes, earlier = 0 }: Inspection,
): AsyncIterable<Batch> {
  for (let done = 0; done < targets.length;) {
    const jobs = await requireCapability(queue, 'selection').inspect(
      queue.address,
      { ...selectionOf(command, state), olderThan, withSizes, earlier: earlier + done },
      targets.slice(done, done + (targets[0]?.version ? TARGETS_AT_ONCE : Infinity)),
    );
    done += jobs.length;
    yield { state, jobs };
  }
}

const hasVersion = (target: Target): target is Candidate => target.version !== undefined;

export function chosenJobs(command: Command, queue: KnownQueue, state: string, targets: Target[]): Subject {
  return {
    identity: [state, targets],
    isSweep: false,
    pinned: targets.every(hasVersion) ? { state, jobs: targets } : undefined,
    candidates: (inspection) => inspected(command, queue, state, targets, inspection),
  };
}

export function newJobOf({ delayMs }: Command, { label }: KnownQueue): Subject {
  const { counters } = backends[label.backend];
  const state = (delayMs ? counters.delayed.at(-1) : counters.waiting[0]) ?? '';
  return {
    identity: null,
    isSweep: false,
    state,
    async *candidates() {
      yield { state, jobs: [{ id: newJobId(), version: '' }] };
    },
  };
}

export function jobsInStates(command: Command, queue: KnownQueue, states: string[]): Subject {
  return {
    identity: [states, command.graceMs ?? 0],
    isSweep: true,
    async *candidates({ olderThan, withSizes }) {
      for (const state of states) {
        for await (const jobs of requireCapability(queue, 'selection').select(
          queue.address,
          { ...selectionOf(command, state), withSizes },
          olderThan,
        ))
          yield { state, jobs };
      }
    },
  };
}

const skipping = (state: string, targets: Required<Target>[], skipReason: SkipReason): Batch => ({
  state,
  jobs: targets.map(({ id, version }) => ({ id, version, skipReason })),
});

export function matchesOf(command: Command, queue: KnownQueue, states: string[], scan: Scan): Subject {
  const { cause, state: only } = command;
  if (queue.label.id !== (scan.request.queue ?? queue.label.id))
    throw invalid('That scan was of another queue.');
  const pattern = cause === undefined ? scan.summary.causePattern : scan.census.findPattern(cause);
  if (cause !== undefined && pattern === undefined) throw invalid('That scan has found no such cause.');
  const conditions = describeFilter({ ...scan.request, failing: !pattern && scan.request.failing });
  const words = [pattern && `Cause: ${pattern}`, conditions && `Jobs ${conditions}`].filter(Boolean);
  const { state: asked, queue: askedQueue } = scan.request;
  const searched =
    asked === undefined
      ? undefined
      : askedQueue
        ? [asked]
        : statesMeantBy(asked, backends[queue.label.backend]);
  // A search also finds jobs that have succeeded or are not yet due, which nobody means to run by "retry".
  const takesOnlyFailing = command.action === 'retry' && only === undefined;

  return {
    identity: [scan.id, cause, only],
    isSweep: true,
    state: searched?.length === 1 ? searched[0] : undefined,
    selection: words.join('. ') || undefined,
    async *candidates(inspection) {
      await scan.ended(inspection.signal);
      let earlier = 0;
      for (const {
        index,
        queue: { label },
        state,
      } of scan.places) {
        if (label.id !== queue.label.id || state.name !== (only ?? state.name)) continue;
        for await (const { targets } of scan.found(cause, { place: index, backwards: state.newestFirst })) {
          if (!states.includes(state.name)) {
            yield skipping(state.name, targets, 'wrong-state');
            continue;
          }
          const taken = targets.filter(({ hasFailed }) => hasFailed || !takesOnlyFailing);
          const left = targets.filter(({ hasFailed }) => !hasFailed && takesOnlyFailing);
          yield* inspected(command, queue, state.name, taken, { ...inspection, earlier });
          yield skipping(state.name, left, 'not-failing');
          earlier += taken.length;
        }
      }
    },
  };
}
