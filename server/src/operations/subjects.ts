import { setImmediate } from 'node:timers/promises';
import type { Candidate, JobAction, Target } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import { type Command, InspectorError, type Operation } from '@queue-inspector/shared/contracts';
import type { Copies } from '../copies/copies.ts';
import type { StoredCopy } from '../copies/copy-file.ts';
import type { Audit } from '../ledger/audit.ts';
import type { KnownQueue } from '../live/source.ts';
import { describeFilter } from '../scans/filter.ts';
import type { Batch, FrozenSets } from '../scans/frozen-sets.ts';
import type { Scan } from '../scans/scan.ts';
import type { Scans } from '../scans/scans.ts';
import { invalid } from './checks.ts';
import { restOf } from './follow-ups.ts';
import { newJobId } from './payloads.ts';

export interface Sources {
  scans: Scans;
  audit: Audit;
  sets: FrozenSets;
  copies: Copies;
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
  candidates(olderThan: number | undefined, signal?: AbortSignal): AsyncIterable<Batch>;
  /** The jobs, where the command has pinned them all. The write checks each, so they need no look beforehand. */
  pinned?: Batch;
}

const TARGETS_AT_ONCE = 200;

const conflict = (message: string) => new InspectorError('conflict', message);

/** Only commands with a subject come here, and add and undo bring their own candidates. */
export const selectionOf = ({ action, resetAttempts }: Command, state: string) => ({
  action: action as JobAction,
  state,
  resetAttempts,
});

async function* inspected(
  command: Command,
  { reader, address }: KnownQueue,
  state: string,
  targets: Target[],
  earlier = 0,
) {
  for (let done = 0; done < targets.length;) {
    const jobs = await reader.inspect(
      address,
      { ...selectionOf(command, state), earlier: earlier + done },
      targets.slice(done, done + (targets[0]?.pin ? TARGETS_AT_ONCE : Infinity)),
    );
    done += jobs.length;
    yield { state, jobs };
  }
}

const isPinned = (target: Target): target is Candidate => target.pin !== undefined;

export function chosenJobs(command: Command, queue: KnownQueue, state: string, targets: Target[]): Subject {
  return {
    identity: [state, targets],
    isSweep: false,
    pinned: targets.every(isPinned) ? { state, jobs: targets } : undefined,
    candidates: () => inspected(command, queue, state, targets),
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
      yield { state, jobs: [{ id: newJobId(), pin: '' }] };
    },
  };
}

export function jobsInStates(command: Command, { reader, address }: KnownQueue, states: string[]): Subject {
  return {
    identity: [states, command.graceMs ?? 0],
    isSweep: true,
    async *candidates(olderThan) {
      for (const state of states) {
        for await (const jobs of reader.select(address, selectionOf(command, state), olderThan))
          yield { state, jobs };
      }
    },
  };
}

export function matchesOf(command: Command, queue: KnownQueue, states: string[], scan: Scan): Subject {
  const { cause, state: only } = command;
  if (queue.label.id !== (scan.request.queue ?? queue.label.id))
    throw invalid('That scan was of another queue.');
  const pattern = cause === undefined ? undefined : scan.census.patternOf(cause);
  if (cause !== undefined && pattern === undefined) throw invalid('That scan has found no such cause.');
  const conditions = describeFilter({ ...scan.request, failing: !pattern && scan.request.failing });
  const words = [pattern && `Cause: ${pattern}`, conditions && `Jobs ${conditions}`].filter(Boolean);

  return {
    identity: [scan.id, cause, only],
    isSweep: true,
    state: scan.request.state,
    selection: words.join('. ') || undefined,
    async *candidates(_olderThan, signal) {
      await scan.ended(signal);
      let earlier = 0;
      for (const {
        index,
        queue: { label },
        state,
      } of scan.places) {
        if (label.id !== queue.label.id || state.name !== (only ?? state.name)) continue;
        for await (const { targets } of scan.found(cause, { place: index, backwards: state.newestFirst })) {
          if (states.includes(state.name)) yield* inspected(command, queue, state.name, targets, earlier);
          else yield { state: state.name, jobs: targets.map((job) => ({ ...job, obstacle: 'wrong-state' })) };
          if (states.includes(state.name)) earlier += targets.length;
        }
      }
    },
  };
}

/** What an unfinished operation did not come to. The pins are the old ones, so no job is touched twice. */
export function remainderOf(
  command: Command,
  _queue: KnownQueue,
  earlier: Operation,
  sources: Sources,
): Subject {
  if (earlier.action !== command.action)
    throw invalid(`That operation is a ${earlier.action}, and can only be continued as one.`);
  const rest = restOf(earlier, sources);
  if (typeof rest === 'string') throw conflict(rest);
  return {
    identity: earlier.id,
    isSweep: true,
    state: earlier.state ?? undefined,
    selection: earlier.settings.selection,
    async *candidates() {
      for (const batch of sources.sets.batches(rest.set, rest.passed)) yield await setImmediate(batch);
    },
  };
}

/**
 * Where it is not known whether a job was deleted or put back, Redis cannot say so later: one that a worker
 * has finished is gone as well. No worker takes a job that has failed for good or completed.
 */
export function mayHaveRun({ includeUnknown }: Command, { label }: KnownQueue, copy: StoredCopy): boolean {
  const { counters } = backends[label.backend];
  const isAtRest = [...counters.failed, ...counters.completed].includes(copy.state);
  return copy.inDoubt === 1 && !isAtRest && !includeUnknown;
}

/** The last to be deleted comes first, which is what gives a list its order back. Each pin is a copy's number. */
export function copiesOf(
  command: Command,
  queue: KnownQueue,
  earlier: Operation,
  { copies, audit }: Sources,
): Subject {
  const { reader, address } = queue;
  if (earlier.status === 'running') throw conflict('That operation is still running. Stop it first.');
  if (audit.followersOf(earlier.id).some(({ status, action }) => status === 'running' && action === 'undo'))
    throw conflict('That operation is being undone already.');
  const gone = () =>
    conflict('There is nothing to undo: it kept no copies, or they have expired or been put back.');
  if (!copies.about(earlier.id)) throw gone();

  return {
    identity: [earlier.id, command.includeUnknown ?? false],
    isSweep: true,
    state: earlier.state ?? undefined,
    selection: earlier.settings.selection,
    async *candidates() {
      const { file } = copies.open(earlier.id) ?? {};
      if (!file) throw gone();
      try {
        for (let stored = file.backFrom(Number.MAX_SAFE_INTEGER); stored[0];) {
          const { state } = stored[0];
          const changes = await reader.inspectCopies(
            address,
            state,
            stored.map(({ bytes }) => bytes),
          );
          const looked = stored.slice(0, changes.length);
          yield {
            state,
            jobs: looked.map((copy, index): Candidate => ({
              id: copy.id,
              pin: String(copy.seq),
              obstacle:
                changes[index]?.skip ?? (mayHaveRun(command, queue, copy) ? 'may-have-run' : undefined),
            })),
          };
          stored = file.backFrom((looked.at(-1)?.seq ?? 0) - 1);
        }
      } finally {
        file.close();
      }
    },
  };
}
