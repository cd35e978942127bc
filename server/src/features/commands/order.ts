import { decodeRef } from '@queue-inspector/shared/adapters';
import {
  type Action,
  backends,
  drainedStates,
  type StateDescriptor,
  verbs,
} from '@queue-inspector/shared/backends';
import { type Command, InspectorError } from '@queue-inspector/shared/contracts';
import { getState } from '../../services/jobs/jobs.ts';
import { assertAvailable } from '../../services/queues/capabilities.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import { type Caller, invalid } from './checks.ts';
import { payloadOf } from './payloads.ts';
import { remainderOf, requireUnfinished } from './remainder.ts';
import { chosenJobs, jobsInStates, matchesOf, newJobOf, type Sources, type Subject } from './subjects.ts';
import { copiesOf } from './undoing.ts';

/** A command that has passed every check. */
export interface Order {
  command: Command;
  queue: KnownQueue;
  /** The jobs it acts on. An errand has none. */
  subject?: Subject;
  payload?: Buffer;
}

function statesTaking(queue: KnownQueue, action: Action, { via }: Caller): string[] {
  const allows = ({ actions, agentActions = [] }: StateDescriptor) =>
    [...actions, ...(via === 'mcp' ? agentActions : [])].some((taken) => taken === action);
  return backends[queue.label.backend].states.filter(allows).map(({ name }) => name);
}

function namedState({ action, state }: Command, allowed: string[]): string {
  if (state === undefined) throw invalid(`${action} needs a \`state\`.`);
  if (allowed.includes(state)) return state;
  throw new InspectorError(
    'invalid_state',
    `${action} does not work on ${state} jobs. It works on: ${allowed.join(', ')}.`,
  );
}

function pickedBy(command: Command, queue: KnownQueue, allowed: string[], sources: Sources): Subject {
  const { action, ids, refs, scan, all } = command;
  if (scan !== undefined) {
    const states = command.state === undefined ? allowed : [namedState(command, allowed)];
    return matchesOf(command, queue, states, sources.scans.get(scan));
  }
  const state = namedState(command, allowed);
  if (all) return jobsInStates(command, queue, [state]);
  if (ids)
    return chosenJobs(
      command,
      queue,
      state,
      [...new Set(ids)].map((id) => ({ id })),
    );
  if (refs) return chosenJobs(command, queue, state, [...new Set(refs)].map(decodeRef));
  throw invalid(`${action} takes one of \`ids\`, \`refs\`, \`scan\` or \`all\`.`);
}

function subjectOf(
  command: Command,
  queue: KnownQueue,
  caller: Caller,
  sources: Sources,
): Subject | undefined {
  const backend = backends[queue.label.backend];
  const { action, operation, includeDelayed = false } = command;
  if (operation !== undefined) {
    const earlier = sources.audit.get(operation);
    if (earlier.queue?.id !== queue.label.id) throw invalid('That operation was on another queue.');
    if (action === 'undo') return copiesOf(command, queue, earlier, sources);
    if (earlier.action !== action)
      throw invalid(`That operation is a ${earlier.action}, and can only be continued as one.`);
    if (verbs[action].subject !== 'everything') return remainderOf(command, queue, earlier, sources);
    requireUnfinished(earlier, sources);
  }

  switch (verbs[action].subject) {
    case 'jobs':
    case 'chosen-jobs':
      return pickedBy(command, queue, statesTaking(queue, action, caller), sources);
    case 'new-job':
      return newJobOf(command, queue);
    case 'state':
      return jobsInStates(command, queue, [namedState(command, statesTaking(queue, action, caller))]);
    case 'backlog':
      return jobsInStates(
        command,
        queue,
        drainedStates(backend, includeDelayed).map(({ name }) => name),
      );
    case 'everything':
      // Backwards, so that parents go before the children whose removal would release them.
      return {
        ...jobsInStates(command, queue, backend.states.map(({ name }) => name).reverse()),
        ignoresAge: true,
      };
    case 'copies':
      throw invalid('undo needs the `operation` to undo.');
    case 'queue':
    case 'schedule':
    case 'worker':
      return undefined;
  }
}

export function toOrder(command: Command, queue: KnownQueue, caller: Caller, sources: Sources): Order {
  assertAvailable(queue, command.action);
  if (command.resetAttempts) assertAvailable(queue, 'resetAttempts');
  if (command.state !== undefined) getState(queue, command.state);
  return { command, queue, payload: payloadOf(command), subject: subjectOf(command, queue, caller, sources) };
}
