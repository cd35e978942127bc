import { type Action, verbs, type VerbSubject } from '@queue-inspector/shared/backends';
import {
  type Actor,
  Command,
  InspectorError,
  type QueueLabel,
  type Role,
  roleAllows,
  roleNeededFor,
} from '@queue-inspector/shared/contracts';
import type { Scope } from '../../services/permissions/scope.ts';
import { describeIssues } from '../../lib/validation.ts';

export interface Caller extends Actor, Scope {
  role: Role;
}

export const invalid = (message: string) => new InspectorError('invalid_request', message);

export const conflict = (message: string) => new InspectorError('conflict', message);

type Field = keyof Command;

const picking: Field[] = ['ids', 'refs'];
const sweeping: Field[] = ['operation', 'ratePerSecond'];

const fieldsNaming: Record<VerbSubject, Field[]> = {
  jobs: [...picking, ...sweeping, 'scan', 'cause', 'all'],
  'chosen-jobs': [...picking, ...sweeping],
  'new-job': [],
  state: sweeping,
  backlog: sweeping,
  everything: sweeping,
  copies: sweeping,
  queue: [],
  schedule: ['target'],
  worker: ['target'],
};

const takenByAll: Field[] = ['queue', 'action', 'state', 'before', 'confirm', 'reason', 'idempotencyKey'];

/** An ignored `ids`, `graceMs` or `canary` would make an action larger or rasher than was meant. */
function requireTaken(command: Command): void {
  const { subject, takes = [] } = verbs[command.action];
  const taken: readonly string[] = [...takenByAll, ...fieldsNaming[subject], ...takes];
  for (const [field, value] of Object.entries(command)) {
    if ((value || value === '') && !taken.includes(field))
      throw invalid(`${command.action} does not take \`${field}\`.`);
  }
  const needed = [
    ...(subject === 'new-job' ? ['name', 'payload'] : []),
    ...taken.filter((field) => ['target', 'concurrency'].includes(field)),
  ];
  const missing = needed.find((field) => command[field as Field] === undefined);
  if (missing) throw invalid(`${command.action} needs \`${missing}\`.`);
}

const targets = ['ids', 'refs', 'scan', 'all', 'operation'] as const;

export function parseCommand(input: unknown): Command {
  const { data: command, error } = Command.safeParse(input);
  if (!command) throw invalid(describeIssues(error.issues));
  requireTaken(command);
  if (
    command.action === 'retry' &&
    command.payload !== undefined &&
    (command.ids ?? command.refs)?.length !== 1
  )
    throw invalid('A `payload` is for the retry of exactly one job.');
  const given = targets.filter((field) => command[field] !== undefined);
  if (given.length > 1) throw invalid(`Give only one of \`${given.join('` and `')}\`.`);
  if (command.cause !== undefined && command.scan === undefined) throw invalid('`cause` needs its `scan`.');
  if (command.operation !== undefined && command.graceMs)
    throw invalid('`graceMs` cannot narrow an earlier `operation`.');
  return command;
}

export function requirePermission(caller: Caller, action: Action, readOnly: boolean): void {
  if (readOnly) throw new InspectorError('read_only', 'This console is read-only.');
  if (caller.queues && verbs[action].subject === 'worker')
    throw new InspectorError(
      'forbidden',
      'A worker may serve other queues too, so that takes a role on every queue.',
    );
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
