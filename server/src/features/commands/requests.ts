import { toAction } from '@queue-inspector/shared/backends';
import {
  type Approval,
  type FrozenJobs,
  InspectorError,
  isSamePerson,
  type Operation,
  type QueueCommand,
} from '@queue-inspector/shared/contracts';
import { MINUTE } from '../../lib/time.ts';
import { type Caller, toActor } from '../../services/permissions/caller.ts';
import { assertRole } from '../../services/permissions/roles.ts';
import { canAccess, everyQueue } from '../../services/permissions/scope.ts';
import type { Task, TaskKind } from '../../services/tasks/tasks.ts';
import { type CommandContext, conflict, type Ready } from './context.ts';
import { runParts } from './start-across-queues.ts';
import { runAll } from './start.ts';
import { admit, assertMayTake, assertPermitted } from './validate.ts';

// Settles the operations that wait for approval.

export const MOST_PENDING = 1000;
const JOBS_SHOWN = 50;

const listPendingParts = (request: Operation) =>
  (request.parts ?? [request]).filter(({ status }) => status === 'pending');

const hasExpired = ({ approval }: Operation) => (approval?.expiresAt ?? 0) <= Date.now();

const toDecision = (caller: Caller, reason: string | undefined): Approval['decision'] => ({
  by: toActor(caller),
  at: Date.now(),
  reason: reason?.trim().toWellFormed() || null,
});

/** So that the second person can look at what they approve. */
export async function listFrozenJobs(request: Operation, { stores }: CommandContext): Promise<FrozenJobs> {
  const [parts, jobs]: [Operation[], FrozenJobs['jobs']] = [listPendingParts(request), []];
  for (const { id, queue } of parts) {
    const [plan] = await stores.plans.list({ operation: id });
    if (!plan || !queue || plan.selection?.kind === 'new-job') continue;
    const enough = jobs.length + Math.ceil(JOBS_SHOWN / parts.length);
    for await (const { part: state, jobs: batch } of stores.jobSets.readBatches(plan.jobSet)) {
      const taken = batch.filter(({ skipReason }) => !skipReason).slice(0, enough - jobs.length);
      if (jobs.push(...taken.map((job) => ({ id: job.id, state, queue }))) === enough) break;
    }
  }
  return { jobs };
}

/** The request with all its parts, of which the caller must see every one. */
async function getWhole(caller: Caller, { id, settings, status }: Operation, { audit }: CommandContext) {
  if (status !== 'pending') throw conflict(`That operation is ${status}, and does not wait for approval.`);
  if (settings.parent)
    throw conflict(`That is one queue’s part of operation ${settings.parent}. Settle the whole.`);
  const request = await audit.get(id, everyQueue);
  if (listPendingParts(request).every(({ queue }) => canAccess(caller, queue))) return request;
  throw new InspectorError('forbidden', 'That takes a role on every queue of the request.');
}

/** The part as its author asked for it, if the approver could give that command now. */
async function restorePart(
  approver: Caller,
  part: Operation,
  context: CommandContext,
): Promise<Omit<Ready, 'task'>> {
  const { stores, audit, pauses } = context;
  const [plan] = await stores.plans.list({ operation: part.id });
  // A power cut can lose a set, and its number then goes to another.
  const set = plan && (await stores.jobSets.find(plan.jobSet));
  if (!plan || !set || (plan.selection && set.size !== part.counts.requested))
    throw conflict('The request’s jobs are no longer stored. Reject it, and ask anew.');
  const { command, selection, owner } = plan;
  // Its jobs are frozen, so the scan may be gone. The payload is only for the check of the role.
  const asked = { ...command, scan: undefined, payload: plan.payload } as QueueCommand;
  const { queue } = await admit(approver, asked, context);
  await assertMayTake(approver, { queue, selection }, context);
  const halfDueAt = command.action === 'reschedule' ? command.runAt + (command.spreadMs ?? 0) / 2 : 0;
  if (halfDueAt > part.at + MINUTE && halfDueAt < Date.now())
    throw conflict('The time that the jobs were to wait for has passed. Reject it, and ask anew.');
  const lifted = command.action === 'resume' && command.operation && (await audit.find(command.operation));
  if (lifted && !(await pauses.isInForce(lifted)))
    throw conflict('The pause that it was to lift is no longer in force.');
  const payload = plan.payload === undefined ? undefined : Buffer.from(plan.payload, 'base64');
  return {
    ...context,
    id: part.id,
    command,
    queue,
    owner,
    selection,
    label: {},
    payload,
    confirmed: plan,
    isApproved: true,
  };
}

/** A payload may hold secrets, and is stored no longer than it waits. */
async function erasePayloads(request: Operation, { stores }: CommandContext): Promise<void> {
  if (request.settings.hasPayloads) await stores.plans.eraseOf(request.id);
}

/** Returns once the operation has begun. */
export async function approve(
  approver: Caller,
  shown: Operation,
  reason: string | undefined,
  context: CommandContext,
): Promise<void> {
  const { ledger } = context;
  assertPermitted(approver, { action: toAction(shown) ?? 'pause' }, context);
  const request = await getWhole(approver, shown, context);
  if (isSamePerson(approver, request.actor))
    throw new InspectorError('forbidden', 'You asked for this, so somebody else has to approve it.');
  if (hasExpired(request)) throw conflict('That request has expired. Ask anew.');

  const claimed: Task[] = [];
  async function claim(operation: Operation, kind: TaskKind): Promise<Task> {
    const task = await ledger.claimTask(kind, operation);
    if (!task) throw conflict('That request is being settled already.');
    claimed.push(task);
    return task;
  }
  try {
    const parent = request.parts && { id: request.id, task: await claim(request, 'sweep') };
    const parts: Ready[] = [];
    for (const part of listPendingParts(request))
      parts.push({
        ...(await restorePart(approver, part, context)),
        task: await claim(part, parent ? 'action' : 'sweep'),
      });
    const entries = await ledger.approveTogether(
      parent ? [parent, ...parts] : parts,
      toDecision(approver, reason),
    );
    await erasePayloads(request, context).catch(() => {});
    const opening = Promise.resolve(entries);
    void (parent ? runParts(parent, parts, opening, context) : runAll(parts, opening));
  } catch (error) {
    for (const task of claimed) await task.end();
    throw error;
  }
}

async function dismiss(request: Operation, context: CommandContext, decision?: Approval['decision']) {
  const ids = new Set([request, ...listPendingParts(request)].map(({ id }) => id));
  await context.ledger.dismissTogether([...ids], decision);
  await erasePayloads(request, context);
}

/** For its author, and for any operator who could give the command. */
export async function reject(
  caller: Caller,
  shown: Operation,
  reason: string | undefined,
  context: CommandContext,
): Promise<void> {
  assertPermitted(caller, { action: toAction(shown) ?? 'pause' }, context);
  if (!isSamePerson(caller, shown.actor)) assertRole(caller, 'operator', 'Rejecting somebody else’s request');
  await dismiss(await getWhole(caller, shown, context), context, toDecision(caller, reason));
}

export async function expireRequests(context: CommandContext): Promise<void> {
  const { entries } = await context.audit.list({ scope: everyQueue, status: 'pending', limit: MOST_PENDING });
  for (const request of entries.filter(hasExpired)) await dismiss(request, context);
}
