import { verbs } from '@queue-inspector/shared/backends';
import {
  Command,
  CommandDraft,
  InspectorError,
  isSamePerson,
  type QueueCommand,
  roleNeededFor,
  takesField,
} from '@queue-inspector/shared/contracts';
import { describeIssues } from '../../lib/validation.ts';
import { getState } from '../../services/jobs/jobs.ts';
import type { Caller } from '../../services/permissions/caller.ts';
import { assertRole } from '../../services/permissions/roles.ts';
import { assertAvailable } from '../../services/queues/capabilities.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import { type AdmittedCommand, type CommandContext, invalid, type ValidCommand } from './context.ts';
import { findKeptCopies } from './follow-ups.ts';
import { parsePayload } from './payloads.ts';
import { assertDueTime } from './due-time.ts';
import { selectJobs } from './selection.ts';

const WAYS_TO_NAME_JOBS = ['ids', 'refs', 'scan', 'all', 'operation'] as const;

/** An ignored `ids`, `graceMs` or `canary` would make an action larger or rasher than was meant. */
function narrow(draft: CommandDraft): Command {
  const fields = Object.entries(draft);
  const stray = fields.find(([field, value]) => (value || value === '') && !takesField(draft.action, field));
  if (stray) throw invalid(`${draft.action} does not take \`${stray[0]}\`.`);
  const taken = Object.fromEntries(fields.filter(([field]) => takesField(draft.action, field)));
  const { data, error } = Command.safeParse(taken);
  if (!data) throw invalid(`${draft.action} needs \`${error.issues[0]?.path.join()}\`.`);
  return data;
}

export function parseCommand(input: unknown): Command {
  const { data: draft, error } = CommandDraft.safeParse(input);
  if (!draft) throw invalid(describeIssues(error.issues));
  const command = narrow(draft);
  if (draft.action === 'retry' && draft.payload !== undefined && (draft.ids ?? draft.refs)?.length !== 1)
    throw invalid('A `payload` is for the retry of exactly one job.');
  if (draft.queues && (draft.queue ?? draft.operation) !== undefined)
    throw invalid('Give `queues` without `queue` or `operation`.');
  if ((draft.queue ?? draft.queues ?? draft.scan ?? draft.operation) === undefined)
    throw invalid('`queue` is missing.');
  if (draft.tolerance && !draft.canary) throw invalid('`tolerance` needs a `canary`.');
  if (command.action === 'reschedule' && command.operation === undefined) assertDueTime(command);
  const given = WAYS_TO_NAME_JOBS.filter((field) => draft[field] !== undefined);
  if (given.length > 1) throw invalid(`Give only one of \`${given.join('` and `')}\`.`);
  if (draft.cause !== undefined && draft.scan === undefined) throw invalid('`cause` needs its `scan`.');
  if (draft.operation !== undefined && draft.graceMs)
    throw invalid('`graceMs` cannot narrow an earlier `operation`.');
  return command;
}

/** A retry that does more than give a job another try. */
function describeExcess({ payload, keepCopy }: CommandDraft): string | undefined {
  if (payload !== undefined) return 'Replacing a payload';
  return keepCopy === false ? 'Going without copies' : undefined;
}

/** A scan's matches with no state named are taken only if they have failed. */
function listNamedStates(selection: ValidCommand['selection']): string[] {
  if (selection?.kind === 'chosen') return [selection.state];
  if (selection?.kind === 'states') return selection.states;
  return selection?.kind === 'matches' ? (selection.onlyStates ?? []) : [];
}

/** It takes an operator to run a job again that has succeeded, or before it is due. */
export async function assertMayTake(
  caller: Caller,
  { queue, selection }: Pick<ValidCommand, 'queue' | 'selection'>,
  { audit }: CommandContext,
): Promise<void> {
  const unfailed = listNamedStates(selection).find((state) => getState(queue, state).failures !== 'all');
  if (unfailed) assertRole(caller, 'operator', `Running ${unfailed} jobs`);
  const earlier = selection?.kind === 'remainder' && (await audit.get(selection.operation, caller));
  if (earlier && !isSamePerson(caller, earlier.actor))
    assertRole(caller, 'operator', 'Continuing somebody else’s operation');
}

export function assertPermitted(caller: Caller, command: CommandDraft, { settings }: CommandContext): void {
  const { action } = command;
  if (settings.readOnly) throw new InspectorError('read_only', 'This console is read-only.');
  if (caller.queues && verbs[action].subject === 'worker')
    throw new InspectorError(
      'forbidden',
      'A worker may serve other queues too, so that takes a role on every queue.',
    );
  assertRole(caller, roleNeededFor(action));
  const excess = describeExcess(command);
  if (excess) assertRole(caller, 'operator', excess);
}

async function findQueue(
  command: QueueCommand,
  caller: Caller,
  context: CommandContext,
): Promise<KnownQueue> {
  const { registry, sampler, audit } = context;
  if (command.action === 'undo' && !registry.known(command.queue)) {
    // A queue can vanish with its last job.
    const earlier = await audit.get(command.operation, caller);
    const [{ queue }, kept] = [earlier, await findKeptCopies(earlier, context)];
    const isGone = queue && [queue.id, queue.name].includes(command.queue) && !registry.known(queue.id);
    const recalled = isGone && kept && registry.recall(queue, kept.address);
    if (recalled) return recalled;
  }
  const queue = await registry.get(command.queue, caller);
  const readOnlyReason = sampler.lastSeen(queue.label.id)?.readOnlyReason;
  if (readOnlyReason) throw new InspectorError('not_supported', readOnlyReason);
  return queue;
}

/** The checks that no other operation can change the outcome of: the fields, the caller and the queue. */
export async function admit(
  caller: Caller,
  command: QueueCommand,
  context: CommandContext,
): Promise<AdmittedCommand> {
  assertPermitted(caller, command, context);
  // Before the queue, so that a hidden operation or scan is refused as an unknown one is.
  if (caller.queues && 'operation' in command && command.operation !== undefined)
    await context.audit.get(command.operation, caller);
  if (caller.queues && 'scan' in command && command.scan !== undefined)
    await context.scans.get(command.scan, caller);

  const queue = await findQueue(command, caller, context);
  assertAvailable(queue, command.action);
  if (command.action === 'retry' && command.resetAttempts) assertAvailable(queue, 'resetAttempts');
  if (command.state !== undefined) getState(queue, command.state);
  return { command: { ...command, queue: queue.label.id }, queue };
}

/** The rest of the checks. For a follow-up they hold only under its task's lease. */
export async function validate(
  caller: Caller,
  admitted: AdmittedCommand,
  context: CommandContext,
): Promise<ValidCommand> {
  const payload = parsePayload(admitted.command);
  const valid = { ...admitted, payload, owner: caller.id, ...(await selectJobs(admitted, caller, context)) };
  await assertMayTake(caller, valid, context);
  return valid;
}
