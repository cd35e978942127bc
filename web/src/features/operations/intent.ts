import { type Action, backends, type StateDescriptor, stateOf } from '@queue-inspector/shared/backends';
import type { Command, QueueLabel } from '@queue-inspector/shared/contracts';
import { plural } from '../../ui/format.ts';
import { DAY } from '../../ui/time.ts';
import { actionTraits, namesState } from './actions.ts';

/** What an operator asked for, before the dialog has settled the details. */
export interface Intent {
  queue: QueueLabel;
  action: Action;
  /** The state being viewed. */
  state?: string;
  refs?: string[];
  /** In place of `refs`: a scan's findings, the whole state, or what an earlier operation left. */
  sweep?: Pick<Command, 'scan' | 'cause' | 'all' | 'operation'>;
  /** The cause or search that chose the jobs, in words. */
  subject?: string;
  /** The states in which a scan found them. */
  states?: string[];
  /** The scan was still running, and the count begins when it ends. */
  awaitsScan?: boolean;
  /** The choices to start from. */
  defaults?: Pick<Command, 'ratePerSecond' | 'keepCopy'>;
  /** Called once the console has accepted the command. */
  onAccepted?: () => void;
}

export const isSweep = ({ scan, all, operation }: Command) => Boolean(scan ?? all ?? operation);

export const targetOf = (command: Command) =>
  isSweep(command) ? 'counted' : actionTraits[command.action].target;

export function cleanableStates(queue: QueueLabel) {
  return backends[queue.backend].states.filter(({ actions }) => actions.includes('clean'));
}

/** The command that the dialog starts from: the most cautious reading of the intent. */
export function draftCommand({ queue, action, state, refs, sweep }: Intent): Command {
  const command = { queue: queue.id, action, state };
  if (sweep) return { ...command, ...sweep };
  switch (action) {
    case 'retry':
    case 'remove':
      return { ...command, refs };
    case 'clean': {
      const cleanable = cleanableStates(queue).map(({ name }) => name);
      const preferred = [state, ...backends[queue.backend].counters.completed, ...cleanable];
      return { ...command, state: preferred.find((name) => name && cleanable.includes(name)), graceMs: DAY };
    }
    case 'drain':
      return { ...command, includeDelayed: false };
    default:
      return command;
  }
}

/** A state as it reads before "job": "failed", but "retrying" for a state named `retry`. */
export function adjectiveOf(state: StateDescriptor | undefined): string {
  return state?.callout?.trouble ? state.callout.label : (state?.name ?? '');
}

/** The dialog's words. `count` is undefined while the jobs are being counted. */
export function wordCommand(
  queue: QueueLabel,
  { action, state = '', operation }: Command,
  count: number | undefined,
  foundIn: string[] = [],
) {
  const backend = backends[queue.backend];
  const { verb, target } = actionTraits[action];
  const stateNotes = backend.states
    .filter(({ name }) => (state ? name === state : foundIn.includes(name)))
    .map((found) => {
      const notes: Partial<Record<Action, string>> = found.notes ?? {};
      return state ? notes[action] : notes[action] && `${found.label}: ${notes[action]}`;
    });
  const notes = [backend.notes[action], ...stateNotes].filter((note) => note !== undefined);
  const counted = (noun: string) => (count === undefined ? `${noun}s` : plural(count, noun));

  if (action === 'undo') {
    const note = 'They return to the state they were in, unchanged. Those that were waiting will run.';
    return {
      notes: [note],
      title: `Restore ${counted('job')} to ${queue.name}?`,
      button: `Restore ${counted('job')}`,
    };
  }
  if (operation) {
    const note = 'It takes only the jobs that were counted then and not reached.';
    return {
      notes: [note],
      title: `Continue with ${counted('job')} in ${queue.name}?`,
      button: `${verb} ${counted('job')}`,
    };
  }
  if (target === 'queue') return { notes, title: `${verb} ${queue.name}?`, button: `${verb} queue` };
  if (action === 'obliterate') {
    return { notes, title: `${verb} ${queue.name}?`, button: `${verb} queue and ${counted('job')}` };
  }
  const kind = adjectiveOf(stateOf(backend, state));
  return {
    notes,
    title: `${verb} ${counted(state && namesState(action) ? `${kind} job` : 'job')} in ${queue.name}?`,
    button: `${verb} ${counted('job')}`,
  };
}
