import { decodeRef, type Target } from '@queue-inspector/shared/adapters';
import {
  type Action,
  backends,
  drainedStates,
  type StateAction,
  type StateDescriptor,
} from '@queue-inspector/shared/backends';
import {
  type Actor,
  Command,
  InspectorError,
  type Role,
  roleAllows,
  roleNeededFor,
} from '@queue-inspector/shared/contracts';
import { describeIssues } from '../failures.ts';
import { requireState } from '../live/jobs.ts';
import type { KnownQueue } from '../live/source.ts';

export interface Caller extends Actor {
  role: Role;
}

/** A command that has passed every check. */
export interface Order {
  command: Command;
  queue: KnownQueue;
  /** The states whose jobs it acts on. */
  states: string[];
  /** The jobs it names, if it is not about all of those states. */
  chosen?: Target[];
}

const invalid = (message: string) => new InspectorError('invalid_request', message);

/** An ignored `ids` or `graceMs` would widen a deletion, so each belongs to its actions alone. */
const narrowingFields: [field: keyof Command, actions: Action[]][] = [
  ['ids', ['retry', 'remove']],
  ['refs', ['retry', 'remove']],
  ['graceMs', ['clean']],
  ['includeDelayed', ['drain']],
];

export function parseCommand(input: unknown): Command {
  const { data: command, error } = Command.safeParse(input);
  if (!command) throw invalid(describeIssues(error));
  for (const [field, actions] of narrowingFields) {
    if (command[field] && !actions.includes(command.action))
      throw invalid(`${command.action} does not take \`${field}\`.`);
  }
  return command;
}

export function requirePermission(caller: Caller, action: Action, readOnly: boolean): void {
  if (readOnly) throw new InspectorError('read_only', 'This console is read-only.');
  if (!roleAllows(caller.role, action)) {
    throw new InspectorError(
      'forbidden',
      `That takes the ${roleNeededFor(action)} role, and yours is ${caller.role}.`,
    );
  }
}

export function requireConfirmation({ command, queue }: Order): void {
  if (command.action !== 'obliterate' || command.confirm === queue.label.name) return;
  throw new InspectorError(
    'confirmation_required',
    'To obliterate a queue, give its exact name as `confirm`.',
  );
}

function namedState(
  queue: KnownQueue,
  action: StateAction,
  name: string | undefined,
  { via }: Caller,
): string {
  if (name === undefined) throw invalid(`${action} needs a \`state\`.`);
  const allows = ({ actions, agentActions }: StateDescriptor) =>
    actions.includes(action) || (via === 'mcp' && agentActions?.includes(action));
  if (allows(requireState(queue, name))) return name;
  const allowed = backends[queue.label.backend].states.filter(allows);
  const names = allowed.map((state) => state.name).join(', ');
  throw new InspectorError(
    'invalid_state',
    `${action} does not work on ${name} jobs. It works on: ${names}.`,
  );
}

function chosenBy({ action, ids, refs }: Command): Target[] {
  if (ids && !refs) return [...new Set(ids)].map((id) => ({ id }));
  if (refs && !ids) return [...new Set(refs)].map(decodeRef);
  throw invalid(`${action} takes either \`ids\` or \`refs\`.`);
}

export function toOrder(command: Command, queue: KnownQueue, caller: Caller): Order {
  const backend = backends[queue.label.backend];
  const { action, state } = command;
  const unavailable = backend.unavailable[action];
  if (unavailable) throw new InspectorError('not_supported', unavailable);
  if (state !== undefined) requireState(queue, state);

  switch (action) {
    case 'retry':
    case 'remove':
      return {
        command,
        queue,
        states: [namedState(queue, action, state, caller)],
        chosen: chosenBy(command),
      };
    case 'clean':
      return { command, queue, states: [namedState(queue, action, state, caller)] };
    case 'drain':
      return {
        command,
        queue,
        states: drainedStates(backend, command.includeDelayed ?? false).map(({ name }) => name),
      };
    case 'obliterate':
      // Backwards, so that parents go before the children whose removal would release them.
      return { command, queue, states: backend.states.map(({ name }) => name).reverse() };
    case 'pause':
    case 'resume':
      return { command, queue, states: [] };
  }
}
