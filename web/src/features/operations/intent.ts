import { type Action, backends, type StateDescriptor, stateOf } from '@queue-inspector/shared/backends';
import type { Command, Queue } from '@queue-inspector/shared/contracts';
import { plural } from '../../ui/format.ts';
import { DAY } from '../../ui/time.ts';
import { actionTraits, namesState } from './actions.ts';

/** What an operator asked for, before the dialog has settled the details. */
export interface Intent {
  queue: Queue;
  action: Action;
  /** The state being viewed. */
  state?: string;
  refs?: string[];
  /** Called once the console has accepted the command. */
  onAccepted?: () => void;
}

export function cleanableStates(queue: Queue) {
  return backends[queue.backend].states.filter(({ actions }) => actions.includes('clean'));
}

/** The command that the dialog starts from: the most cautious reading of the intent. */
export function draftCommand({ queue, action, state, refs }: Intent): Command {
  const command = { queue: queue.id, action, state };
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
export function wordCommand(queue: Queue, { action, state = '' }: Command, count: number | undefined) {
  const backend = backends[queue.backend];
  const { verb, target } = actionTraits[action];
  const stateNotes: Partial<Record<Action, string>> = stateOf(backend, state)?.notes ?? {};
  const notes = [backend.notes[action], stateNotes[action]].filter((note) => note !== undefined);
  const counted = (noun: string) => (count === undefined ? `${noun}s` : plural(count, noun));

  if (target === 'queue') return { notes, title: `${verb} ${queue.name}?`, button: `${verb} queue` };
  if (action === 'obliterate') {
    return { notes, title: `${verb} ${queue.name}?`, button: `${verb} queue and ${counted('job')}` };
  }
  const kind = adjectiveOf(stateOf(backend, state));
  return {
    notes,
    title: `${verb} ${counted(namesState(action) ? `${kind} job` : 'job')} in ${queue.name}?`,
    button: `${verb} ${counted('job')}`,
  };
}
