import type { Action } from '@queue-inspector/shared/backends';
import {
  type Actor,
  Command,
  InspectorError,
  type QueueLabel,
  type Role,
  roleAllows,
  roleNeededFor,
} from '@queue-inspector/shared/contracts';
import type { Scope } from '../access/scope.ts';
import { describeIssues } from '../failures.ts';

export interface Caller extends Actor, Scope {
  role: Role;
}

export const invalid = (message: string) => new InspectorError('invalid_request', message);

const picking: Action[] = ['retry', 'remove'];
const sweeping: Action[] = [...picking, 'clean', 'drain', 'undo'];

/** An ignored `ids`, `graceMs` or `canary` would make an action larger or rasher than was meant. */
const actionsTaking: [field: keyof Command, actions: Action[]][] = [
  ['ids', picking],
  ['refs', picking],
  ['scan', picking],
  ['all', picking],
  ['operation', sweeping],
  ['graceMs', ['clean']],
  ['includeDelayed', ['drain']],
  ['includeUnknown', ['undo']],
  ['canary', ['retry']],
  ['keepCopy', ['remove', 'clean', 'drain']],
  ['ratePerSecond', [...sweeping, 'obliterate']],
];

const targets = ['ids', 'refs', 'scan', 'all', 'operation'] as const;

export function parseCommand(input: unknown): Command {
  const { data: command, error } = Command.safeParse(input);
  if (!command) throw invalid(describeIssues(error));
  for (const [field, actions] of actionsTaking) {
    if ((command[field] || command[field] === '') && !actions.includes(command.action))
      throw invalid(`${command.action} does not take \`${field}\`.`);
  }
  const given = targets.filter((field) => command[field] !== undefined);
  if (given.length > 1) throw invalid(`Give only one of \`${given.join('` and `')}\`.`);
  if (command.cause !== undefined && command.scan === undefined) throw invalid('`cause` needs its `scan`.');
  if (command.operation !== undefined && command.graceMs)
    throw invalid('`graceMs` cannot narrow an earlier `operation`.');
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

export function requireConfirmation({ action, confirm }: Command, { name }: QueueLabel): void {
  if (action !== 'obliterate' || confirm === name) return;
  throw new InspectorError(
    'confirmation_required',
    'To obliterate a queue, give its exact name as `confirm`.',
  );
}
