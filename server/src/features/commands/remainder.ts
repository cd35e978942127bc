import { setImmediate } from 'node:timers/promises';
import type { Candidate } from '@queue-inspector/shared/adapters';
import { actions, verbs, type VerbSubject } from '@queue-inspector/shared/backends';
import { type Command, limits, type Operation } from '@queue-inspector/shared/contracts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import type { Batch, FrozenSet } from '../../storage/job-sets/job-sets.ts';
import { conflict } from './checks.ts';
import { keptCopiesOf, requireAtRest } from './kept-copies.ts';
import { type Inspection, inspected, type Sources, type Subject } from './subjects.ts';

const continuable: (VerbSubject | undefined)[] = [
  'jobs',
  'chosen-jobs',
  'state',
  'backlog',
  'everything',
  'copies',
];

function subjectOf({ action }: Operation): VerbSubject | undefined {
  const verb = actions.find((known) => known === action);
  return verb && verbs[verb].subject;
}

/** Jobs of unknown outcome, and those not reached, are always the last it came to. */
const passedBy = ({ counts, skips }: Operation) =>
  counts.applied + counts.skipped - (skips['not-reached'] ?? 0);

/** Why an operation cannot go on, whatever is left of its jobs. */
function whyNotContinuable(operation: Operation, { audit }: Sources): string | undefined {
  const { id, action, status, settings } = operation;
  if (!continuable.includes(subjectOf(operation)) || settings.hasPayloads)
    return `That ${action} is a single step, so there is nothing to continue. Start it again.`;
  if (!['stopped', 'interrupted', 'failed'].includes(status))
    return `That operation is ${status}, so there is nothing to continue.`;
  const related = audit.relatedTo(id);
  const later = related.slice(related.findIndex((each) => each.id === id) + 1);
  // One that ended before it had its own jobs leaves the remainder where it was.
  const isHeir = (next: Operation) =>
    next.action === action && (['running', 'done'].includes(next.status) || next.counts.requested > 0);
  return later.some(isHeir) ? 'That operation has been continued already.' : undefined;
}

export function requireUnfinished(operation: Operation, sources: Sources): void {
  const skipReason = whyNotContinuable(operation, sources);
  if (skipReason) throw conflict(skipReason);
  requireAtRest(operation, sources);
}

interface Rest {
  set: FrozenSet;
  /** How many of its first jobs are done with. */
  passed: number;
  /** The ids of later ones that must not be taken again. */
  leftOut: string[];
}

/** What an unfinished operation has left of its frozen jobs, or why it cannot go on. */
function restOf(operation: Operation, sources: Sources): Rest | string {
  const { audit, sets } = sources;
  const { id, counts, settings } = operation;
  const skipReason = whyNotContinuable(operation, sources);
  if (skipReason) return skipReason;
  if (counts.requested === 0 && settings.operation) return restOf(audit.get(settings.operation), sources);

  const set = sets.get(audit.setOf(id));
  // A power cut can lose a set, and its number then goes to another.
  if (set?.size !== counts.requested)
    return 'The jobs it was to act on were never counted, or the count has expired. Start it anew.';
  // A duplicate or a cancel leaves its job where it is, so the version cannot tell whether it has happened.
  const unknown =
    subjectOf(operation) === 'chosen-jobs'
      ? audit.outcomes(id, { outcome: 'unknown', limit: limits.jobsPerCommand }).jobs
      : [];
  const rest = { set, passed: passedBy(operation), leftOut: unknown.map((job) => job.id) };
  return sizeOf(rest) > 0 ? rest : 'It came to every job, so there is nothing to continue.';
}

const sizeOf = ({ set, passed, leftOut }: Rest) => set.size - passed - leftOut.length;

/** How many jobs continuing would come to, or null if the operation cannot be continued. */
export function remainingOf(operation: Operation, sources: Sources): number | null {
  if (whyNotContinuable(operation, sources)) return null;
  const subject = subjectOf(operation);
  // These two count afresh. An obliterate that has no job left still has its queue to delete.
  if (subject === 'everything') return operation.counts.requested - passedBy(operation);
  if (subject === 'copies') return keptCopiesOf(operation, sources)?.count ?? null;
  const rest = restOf(operation, sources);
  return typeof rest === 'string' ? null : sizeOf(rest);
}

/** The same jobs with the same versions, each as it is now. */
async function lookedAtAgain(
  command: Command,
  queue: KnownQueue,
  { state, jobs }: Batch,
  inspection: Inspection,
): Promise<Batch> {
  const targets = jobs.filter(({ skipReason }) => !skipReason);
  const found: Candidate[] = [];
  for await (const slice of inspected(command, queue, state, targets, inspection)) found.push(...slice.jobs);
  return {
    state,
    jobs: jobs.map((job) => (job.skipReason ? job : { ...found.shift(), id: job.id, version: job.version })),
  };
}

/** What an unfinished operation did not come to. The versions are the old ones, so no job is touched twice. */
export function remainderOf(
  command: Command,
  queue: KnownQueue,
  earlier: Operation,
  sources: Sources,
): Subject {
  const rest = restOf(earlier, sources);
  if (typeof rest === 'string') throw conflict(rest);
  requireAtRest(earlier, sources);
  return {
    identity: earlier.id,
    isSweep: true,
    state: earlier.state ?? undefined,
    selection: earlier.settings.selection,
    async *candidates(inspection) {
      for (const { state, jobs } of sources.sets.batches(rest.set, rest.passed)) {
        const batch = { state, jobs: jobs.filter(({ id }) => !rest.leftOut.includes(id)) };
        yield await (inspection.olderThan === undefined
          ? setImmediate(batch)
          : lookedAtAgain(command, queue, batch, inspection));
      }
    },
  };
}
