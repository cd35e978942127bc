import { backends } from '@queue-inspector/shared/backends';
import {
  type Command,
  type CommandDraft,
  InspectorError,
  limits,
  type Operation,
  type QueueCommand,
  type QueueLabel,
} from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import { groupBy } from '../../lib/counts.ts';
import type { Caller } from '../../services/permissions/caller.ts';
import { assertStateOfAnyBackend, statesMeantBy } from '../scans/states.ts';
import { type AdmittedCommand, type CommandContext, conflict, invalid } from './context.ts';
import { admit, assertPermitted } from './validate.ts';
import { listPartsToFollow } from './follow-ups-across-queues.ts';

interface Part extends Pick<AdmittedCommand, 'onlyStates'> {
  command: QueueCommand;
  /** Absent for a name that means no queue which the caller may see. */
  label?: QueueLabel | null;
}

/** One queue's share of a command, and why it cannot go ahead if it cannot. */
export interface LeftOut extends Part {
  why: unknown;
}

export interface Split {
  admitted: AdmittedCommand[];
  leftOut: LeftOut[];
}

const withFields = (command: Command, fields: Partial<CommandDraft>) =>
  ({ ...command, ...fields }) as QueueCommand;

async function splitByName(caller: Caller, command: Command, names: string[], { registry }: CommandContext) {
  const toPart = async (name: string): Promise<Part> => {
    const known = await registry.get(name, caller).catch((error: unknown) => {
      // To act on the others would hide that one of the namesakes was meant.
      if (error instanceof InspectorError && error.code === 'conflict') throw error;
    });
    return {
      command: withFields(command, { queue: known?.label.id ?? name, queues: undefined }),
      label: known?.label,
    };
  };
  const parts = await Promise.all(names.map(toPart));
  return [...new Map(parts.map((part) => [part.command.queue, part])).values()];
}

async function splitByScan(
  caller: Caller,
  command: Command,
  { scans }: CommandContext,
  signal?: AbortSignal,
): Promise<Part[]> {
  const { scan: id = '', cause, state }: CommandDraft = command;
  const scan = await scans.get(id, caller);
  if (state !== undefined) assertStateOfAnyBackend(state);
  await scan.ended(signal);
  scan.assertHasCause(cause);
  const touched = scan.census.causes.causes.find((each) => each.id === cause)?.queues;

  const parts: Part[] = [];
  for (const [label, locations] of groupBy(scan.locations, ({ queue }) => queue.label)) {
    if (cause !== undefined && !touched?.[label.id]) continue;
    const onlyStates = state === undefined ? undefined : [...statesMeantBy(state, backends[label.backend])];
    if (locations.some((location) => onlyStates?.includes(location.state.name) ?? true))
      parts.push({ command: withFields(command, { queue: label.id, state: undefined }), label, onlyStates });
  }
  if (parts.length <= limits.queuesPerSweep) return parts;
  throw invalid(
    `Those jobs are in ${formatCount(parts.length)} queues, and one operation takes at most ${limits.queuesPerSweep}. Narrow the search.`,
  );
}

async function splitByOperation(caller: Caller, command: Command, id: string, context: CommandContext) {
  const earlier = await context.audit.get(id, caller);
  if (earlier.status === 'pending') throw conflict('That operation waits for approval.');
  if (earlier.status === 'running') throw conflict('That operation is still running. Stop it first.');
  const toPart = ({ id: operation, queue }: Operation): Part => ({
    command: withFields(command, { queue: queue?.id, operation }),
    label: queue,
  });
  return (await listPartsToFollow(caller, earlier, command.action, context)).map(toPart);
}

/** Makes a command for each queue that a command without a `queue` means. */
export async function splitCommand(
  caller: Caller,
  command: Command,
  context: CommandContext,
  signal?: AbortSignal,
): Promise<Split> {
  assertPermitted(caller, command, context);
  const { queues, operation }: CommandDraft = command;
  const parts = await (queues
    ? splitByName(caller, command, queues, context)
    : operation === undefined
      ? splitByScan(caller, command, context, signal)
      : splitByOperation(caller, command, operation, context));

  const tried = await Promise.all(
    parts.map((part) =>
      admit(caller, part.command, context).then(
        (admitted): AdmittedCommand => ({ ...admitted, onlyStates: part.onlyStates }),
        (why: unknown): LeftOut => ({ ...part, why }),
      ),
    ),
  );
  return {
    admitted: tried.filter((each) => 'queue' in each),
    leftOut: tried.filter((each) => 'why' in each),
  };
}
