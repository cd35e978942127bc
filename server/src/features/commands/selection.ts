import { decodeRef } from '@queue-inspector/shared/adapters';
import {
  backends,
  drainedStates,
  isControlAction,
  type StateDescriptor,
} from '@queue-inspector/shared/backends';
import { type Command, type CommandDraft, InspectorError } from '@queue-inspector/shared/contracts';
import type { Caller } from '../../services/permissions/caller.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import { describeFilter } from '../scans/filter.ts';
import type { Scan } from '../scans/scan.ts';
import { statesMeantBy } from '../scans/states.ts';
import {
  type AdmittedCommand,
  type CommandContext,
  conflict,
  invalid,
  type ValidCommand,
} from './context.ts';
import { assertUnfinished, selectCopies, selectRemainder } from './follow-ups.ts';
import { assertDueTime } from './due-time.ts';

type Selected = Pick<ValidCommand, 'selection' | 'label'>;

/** Whether it may act on many jobs, and not on a few that were picked one by one. */
export const isSweep = ({ action, ids, refs }: CommandDraft) =>
  !isControlAction(action) && action !== 'add' && !ids && !refs;

/** The kind of work that its reads are. Only `count` is held to the console's share of Redis's time. */
export const toCountWork = (command: CommandDraft) =>
  isSweep(command) ? (command.fullSpeed ? 'sweep' : 'count') : 'click';

function listStatesTaking({ action }: Command, { label }: KnownQueue, { via }: Caller): string[] {
  const allows = ({ actions, agentActions = [] }: StateDescriptor) =>
    [...actions, ...(via === 'mcp' ? agentActions : [])].some((taken) => taken === action);
  return backends[label.backend].states.filter(allows).map(({ name }) => name);
}

function getNamedState({ action, state }: CommandDraft, allowed: string[]): string {
  if (state === undefined) throw invalid(`${action} needs a \`state\`.`);
  if (allowed.includes(state)) return state;
  const message = `${action} does not work on ${state} jobs. It works on: ${allowed.join(', ')}.`;
  throw new InspectorError('invalid_state', message);
}

function selectMatches(
  { command, queue: { label }, ...part }: AdmittedCommand,
  allowed: string[],
  scan: Scan,
): Selected {
  const draft: CommandDraft = command;
  const { cause = null, state } = draft;
  const { request } = scan;
  const onlyStates = part.onlyStates ?? (state === undefined ? null : [getNamedState(command, allowed)]);
  const states = allowed.filter((each) => onlyStates?.includes(each) ?? true);
  if (label.id !== (request.queue ?? label.id)) throw invalid('That scan was of another queue.');
  const pattern = cause === null ? scan.summary.causePattern : scan.census.findPattern(cause);
  if (cause !== null && pattern === undefined) throw invalid('That scan has found no such cause.');

  const conditions = describeFilter({ ...request, failing: !pattern && request.failing });
  const words = [pattern && `Cause: ${pattern}`, conditions && `Jobs ${conditions}`].filter(Boolean);
  const searched =
    onlyStates ??
    (request.state === undefined || request.queue
      ? [request.state]
      : statesMeantBy(request.state, backends[label.backend]));
  return {
    selection: { kind: 'matches', scan: scan.id, cause, onlyStates, states },
    label: { state: searched.length === 1 ? searched[0] : null, selection: words.join('. ') || undefined },
  };
}

const selectStates = (states: string[], graceMs = 0): Selected => ({
  selection: { kind: 'states', states, graceMs },
  label: {},
});

function selectNamedJobs(command: CommandDraft, allowed: string[]): Selected {
  const { action, ids, refs, all } = command;
  const state = getNamedState(command, allowed);
  if (all) return selectStates([state]);
  const targets = ids ? [...new Set(ids)].map((id) => ({ id })) : refs && [...new Set(refs)].map(decodeRef);
  if (!targets) throw invalid(`${action} takes one of \`ids\`, \`refs\`, \`scan\` or \`all\`.`);
  return { selection: { kind: 'chosen', state, targets }, label: {} };
}

async function selectFollowUp(
  command: Command,
  id: string,
  caller: Caller,
  context: CommandContext,
): Promise<Selected> {
  const earlier = await context.audit.get(id, caller);
  const label = { state: earlier.state, selection: earlier.settings.selection };
  if (earlier.queue?.id !== command.queue) throw invalid('That operation was on another queue.');
  if (command.action === 'undo')
    return { selection: await selectCopies(earlier, command.includeUnknown ?? false, context), label };
  if (command.action === 'resume') {
    if (earlier.action === 'pause' && (await context.pauses.isInForce(earlier)))
      return { selection: null, label };
    throw conflict('That operation is not what holds this queue paused.');
  }
  if (earlier.action !== command.action)
    throw invalid(`That operation is a ${earlier.action}, and can only be continued as one.`);
  if (command.action === 'reschedule') assertDueTime(command, earlier.settings.runAt);
  if (command.action !== 'obliterate') return { selection: await selectRemainder(earlier, context), label };
  await assertUnfinished(earlier, context);
  return { selection: { kind: 'everything' }, label: {} };
}

/** Works out which jobs a command means, without reading Redis. */
export async function selectJobs(
  admitted: AdmittedCommand,
  caller: Caller,
  context: CommandContext,
): Promise<Selected> {
  const { command, queue } = admitted;
  if ('operation' in command && command.operation !== undefined)
    return selectFollowUp(command, command.operation, caller, context);
  if (isControlAction(command.action)) return { selection: null, label: {} };

  const backend = backends[queue.label.backend];
  const allowed = listStatesTaking(command, queue, caller);
  switch (command.action) {
    case 'add': {
      const state = (command.delayMs ? backend.counters.delayed.at(-1) : backend.counters.waiting[0]) ?? '';
      return { selection: { kind: 'new-job', state }, label: { state } };
    }
    case 'clean':
      return selectStates([getNamedState(command, allowed)], command.graceMs);
    case 'drain':
      return selectStates(drainedStates(backend, command.includeDelayed ?? false).map(({ name }) => name));
    case 'obliterate':
      return { selection: { kind: 'everything' }, label: {} };
    default:
      return 'scan' in command && command.scan !== undefined
        ? selectMatches(admitted, allowed, await context.scans.get(command.scan, caller))
        : selectNamedJobs(command, allowed);
  }
}
