import { isControlAction, toAction, verbs } from '@queue-inspector/shared/backends';
import {
  DISCARD_COPIES,
  type FollowUps,
  hasNotRun,
  isUnsettled,
  type Operation,
  takesField,
  unfinishedStatuses,
} from '@queue-inspector/shared/contracts';
import { everyQueue } from '../../services/permissions/scope.ts';
import type { KeptCopies } from '../../storage/copies/copies.ts';
import type { JobSelection } from '../../storage/job-sets/plans.ts';
import { conflict, type CommandContext } from './context.ts';

// What is left to do after an operation: to continue it, to undo it, to lift its pause, or to discard its copies.

type Remainder = Extract<JobSelection, { kind: 'remainder' }>;

export const listLater = (related: Operation[], { id }: Operation) =>
  related.slice(related.findIndex((each) => each.id === id) + 1);

const countSettled = ({ counts, skips }: Operation) =>
  counts.applied + counts.skipped - (skips['not-reached'] ?? 0);

/** An operation has no plan if it ended before its count did, or ran under ledger format 1. Its entry then stands in. */
export async function readPlan(operation: Operation, { stores, audit }: CommandContext) {
  const [plan] = await stores.plans.list({ operation: operation.id });
  return plan ?? { command: operation.settings, jobSet: await audit.findJobSet(operation) };
}

export async function assertAtRest(operation: Operation, { audit }: CommandContext): Promise<void> {
  const running = (await audit.listRelated(operation)).find(isUnsettled);
  if (running?.status === 'pending')
    throw conflict(`Operation ${running.id} waits for approval. Approve or reject it first.`);
  if (running?.action === 'undo') throw conflict('That operation is being undone already.');
  if (running) throw conflict('That operation is still running. Stop it first.');
}

/** Whatever is left of its jobs. */
async function whyNotContinuable(
  operation: Operation,
  { audit }: CommandContext,
): Promise<string | undefined> {
  const { action, status, settings } = operation;
  const known = toAction(operation);
  if (!known || isControlAction(known) || !takesField(known, 'operation') || settings.hasPayloads)
    return `That ${action} is a single step, so there is nothing to continue. Start it again.`;
  if (!unfinishedStatuses.includes(status))
    return `That operation is ${status}, so there is nothing to continue.`;
  // One that ended before it had its own jobs leaves the remainder where it was.
  const continues = (next: Operation) =>
    next.action === action &&
    !hasNotRun(next) &&
    (['running', 'done'].includes(next.status) || next.counts.requested > 0);
  const later = listLater(await audit.listRelated(operation), operation);
  return later.some(continues) ? 'That operation has been continued already.' : undefined;
}

export async function assertUnfinished(operation: Operation, context: CommandContext): Promise<void> {
  const why = await whyNotContinuable(operation, context);
  if (why) throw conflict(why);
  await assertAtRest(operation, context);
}

/** What an unfinished operation has left of its plan's jobs, or why it cannot go on. */
async function findRemainder(operation: Operation, context: CommandContext): Promise<Remainder | string> {
  const { audit, stores } = context;
  const { id, counts, settings } = operation;
  const why = await whyNotContinuable(operation, context);
  if (why) return why;
  if (counts.requested === 0 && settings.operation)
    return findRemainder(await audit.get(settings.operation, everyQueue), context);

  const set = await stores.jobSets.find((await readPlan(operation, context)).jobSet ?? 0);
  // A power cut can lose a set, and its number then goes to another.
  if (set?.size !== counts.requested)
    return 'The jobs it was to act on were never counted, or the count has expired. Start it anew.';
  // A duplicate or a cancel leaves its job where it is, so the version cannot tell whether it has happened.
  const action = toAction(operation);
  const leftOut =
    action && verbs[action].subject === 'chosen-jobs' ? await audit.listJobIds(id, 'unknown') : [];
  // It goes on from the first job that is not settled. Any after that one which are have a new version.
  const passed = countSettled(operation) - (await audit.countSettledOutOfTurn(id));
  const size = set.size - passed - leftOut.length;
  if (size <= 0) return 'It came to every job, so there is nothing to continue.';
  return { kind: 'remainder', operation: id, jobSet: set.id, passed, leftOut, size };
}

export async function selectRemainder(operation: Operation, context: CommandContext): Promise<Remainder> {
  const remainder = await findRemainder(operation, context);
  if (typeof remainder === 'string') throw conflict(remainder);
  await assertAtRest(operation, context);
  return remainder;
}

/**
 * The ids of an operation and its continuations, the last first: each keeps its own file of copies, and they are
 * undone as one. For an undo, those that it set out to undo.
 */
export async function listCopyKeepers(operation: Operation, { audit }: CommandContext): Promise<string[]> {
  const related = await audit.listRelated(operation);
  let end = related.length;
  for (let undo: Operation | undefined = operation; undo?.action === 'undo';) {
    const { id, settings }: Operation = undo;
    end = related.findIndex((each) => each.id === id);
    undo = related.find((each) => each.id === settings.operation);
  }
  const keepers = related.slice(0, end).filter(({ action }) => action === related[0]?.action);
  return keepers.map(({ id }) => id).reverse();
}

/** The copies of an operation and its continuations together, until the first of them expires. */
export async function findKeptCopies(
  operation: Operation,
  context: CommandContext,
): Promise<KeptCopies | undefined> {
  let all: KeptCopies | undefined;
  for (const keeper of await listCopyKeepers(operation, context)) {
    const kept = await context.stores.copies.find(keeper);
    if (!kept || !all) all ??= kept;
    else {
      for (const figure of ['count', 'unsure', 'bytes'] as const) all[figure] += kept[figure];
      all.until = Math.min(all.until, kept.until);
    }
  }
  return all;
}

/** A copy goes once it is put back, so an unfinished undo is continued by counting again. */
export async function selectCopies(
  earlier: Operation,
  includeUnknown: boolean,
  context: CommandContext,
): Promise<JobSelection> {
  await (earlier.action === 'undo' ? assertUnfinished : assertAtRest)(earlier, context);
  if (earlier.action === DISCARD_COPIES || !(await findKeptCopies(earlier, context)))
    throw conflict(
      'There is nothing to undo: it has lost no job that it kept a copy of, or the copies have expired, been discarded or been put back.',
    );
  return {
    kind: 'copies',
    operation: earlier.id,
    keepers: await listCopyKeepers(earlier, context),
    includeUnknown,
  };
}

/** How many jobs continuing would come to, or null if the operation cannot be continued. */
async function countRemaining(operation: Operation, context: CommandContext): Promise<number | null> {
  if (await whyNotContinuable(operation, context)) return null;
  // These two count afresh. An obliterate that has no job left still has its queue to delete.
  if (operation.action === 'obliterate') return operation.counts.requested - countSettled(operation);
  if (operation.action === 'undo') return (await findKeptCopies(operation, context))?.count ?? null;
  const remainder = await findRemainder(operation, context);
  return typeof remainder === 'string' ? null : remainder.size;
}

export async function readFollowUps(operation: Operation, context: CommandContext): Promise<FollowUps> {
  const related = await context.audit.listRelated(operation);
  const isAtRest = !related.some(isUnsettled);
  const isOriginal = operation.action === related[0]?.action;
  const kept = isAtRest && isOriginal ? await findKeptCopies(operation, context) : undefined;
  return {
    undo: kept ? { count: kept.count, unsure: kept.unsure, bytes: kept.bytes, until: kept.until } : null,
    remaining: isAtRest ? await countRemaining(operation, context) : null,
    resume: operation.action === 'pause' && (await context.pauses.isInForce(operation)) ? 1 : null,
    followedBy: listLater(related, operation),
  };
}
