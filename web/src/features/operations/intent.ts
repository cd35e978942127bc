import {
  type Action,
  backends,
  type StateDescriptor,
  stateOf,
  verbs,
} from '@queue-inspector/shared/backends';
import type { Command, Detail, Preview, QueueLabel } from '@queue-inspector/shared/contracts';
import { formatCount, plural } from '@queue-inspector/shared/wording';
import type { ReactNode } from 'react';
import { DAY } from '../../ui/time.ts';
import { actionTraits, labelOf, namesState } from './actions.ts';

/** What an operator asked for, before the dialog has settled the details. */
export interface Intent {
  queue: QueueLabel;
  action: Action;
  /** The state being viewed. */
  state?: string;
  refs?: string[];
  /** In place of `refs`, where a list has none. */
  ids?: string[];
  /** The job whose payload is to be edited first. */
  edited?: Detail;
  /** The id of the schedule or worker to act on. */
  target?: string;
  /** What to call that target, if not by its id. */
  targetLabel?: string;
  /** In place of `refs`: a scan's findings, the whole state, or what an earlier operation left. */
  sweep?: Pick<Command, 'scan' | 'cause' | 'all' | 'operation' | 'includeUnknown'>;
  /** The cause or search that chose the jobs, in words. */
  subject?: string;
  /** The states in which a scan found them. */
  states?: string[];
  /** The scan was still running, and the count begins when it ends. */
  awaitsScan?: boolean;
  /** The choices to start from. */
  defaults?: Pick<Command, 'ratePerSecond' | 'canary' | 'keepCopy' | 'concurrency' | 'resetAttempts'>;
  /** Called once the console has accepted the command. */
  onAccepted?: () => void;
}

/** Some of the dialog's fields, and what they add to the command. None of it has the jobs counted again. */
export interface FormPart {
  fields?: ReactNode;
  choices?: Partial<Command>;
  isUnfinished?: boolean;
}

export const isSweep = ({ scan, all, operation }: Command) => Boolean(scan ?? all ?? operation);

export const jobsOf = (command: Command) =>
  isSweep(command) ? 'counted' : actionTraits[command.action].jobs;

export function cleanableStates(queue: QueueLabel) {
  return backends[queue.backend].states.filter(({ actions }) => actions.includes('clean'));
}

/** The command that the dialog starts from: the most cautious reading of the intent. */
export function draftCommand({ queue, action, state, refs, ids, target, sweep }: Intent): Command {
  const command = { queue: queue.id, action, state, refs, ids, target };
  if (sweep) return { ...command, ...sweep };
  switch (action) {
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

export const describeState = (queue: QueueLabel, state: string) =>
  adjectiveOf(stateOf(backends[queue.backend], state)) || state;

/** Whether it would run jobs that have succeeded. */
export const repeatsWork = (queue: QueueLabel, { action }: Command, { states }: Preview) =>
  action === 'retry' &&
  states.some(({ state, count }) => count > 0 && backends[queue.backend].counters.completed.includes(state));

/** "12 failed, 3 delayed", the largest first. */
export function describeByState(queue: QueueLabel, states: Preview['states'], field: 'count' | 'notFailing') {
  return states
    .filter((found) => found[field] > 0)
    .toSorted((one, other) => other[field] - one[field])
    .map((found) => `${formatCount(found[field])} ${describeState(queue, found.state)}`)
    .join(', ');
}

/** "Remove schedule nightly?", but "Run now: schedule nightly?" where the label does not name its subject. */
function wordControlAction({ queue, action, target, targetLabel = target }: Intent) {
  const verb = labelOf(action, queue);
  const { subject } = verbs[action];
  const isOneWord = !verb.includes(' ');
  if (subject === 'queue') {
    return isOneWord
      ? { title: `${verb} ${queue.name}?`, button: `${verb} queue` }
      : { title: `${verb} for ${queue.name}?`, button: verb };
  }
  if (verb.endsWith(subject)) return { title: `${verb} ${targetLabel}?`, button: verb };
  return isOneWord
    ? { title: `${verb} ${subject} ${targetLabel}?`, button: `${verb} ${subject}` }
    : { title: `${verb}: ${subject} ${targetLabel}?`, button: verb };
}

/** The dialog's words. `count` is undefined while the jobs are being counted. */
export function wordCommand(
  intent: Intent,
  { action, state = '', operation }: Command,
  count: number | undefined,
) {
  const { queue, states: foundIn = [] } = intent;
  const backend = backends[queue.backend];
  const { jobs } = actionTraits[action];
  const verb = labelOf(action, queue);
  const stateNotes = backend.states
    .filter(({ name }) => (state ? name === state : foundIn.includes(name)))
    .map((found) => {
      const notes: Partial<Record<Action, string>> = found.notes ?? {};
      return state ? notes[action] : notes[action] && `${found.label}: ${notes[action]}`;
    });
  const notes = [backend.notes[action], ...stateNotes].filter((note) => note !== undefined);
  const counted = (noun: string) => (count === undefined ? `${noun}s` : plural(count, noun));

  if (action === 'undo') {
    const note = 'Each job returns to the state it was in, unchanged. One that was waiting will run.';
    return {
      notes: [note],
      title: `Restore ${counted('job')} to ${queue.name}?`,
      button: `Restore ${counted('job')}`,
    };
  }
  // An obliterate that is continued takes all that is there now, as a new one does.
  if (operation && action !== 'obliterate') {
    const note = 'It takes only the jobs that were counted then and not reached.';
    return {
      notes: [note],
      title: `Continue with ${counted('job')} in ${queue.name}?`,
      button: `${verb} ${counted('job')}`,
    };
  }
  if (jobs === 'none') return { notes, ...wordControlAction(intent) };
  if (jobs === 'new') return { notes, title: `${verb} a job to ${queue.name}`, button: `${verb} job` };
  if (action === 'obliterate') {
    return { notes, title: `${verb} ${queue.name}?`, button: `${verb} queue and ${counted('job')}` };
  }
  if (intent.edited) {
    return {
      notes,
      title: `${verb} this job in ${queue.name} with an edited payload?`,
      button: `${verb} with this payload`,
    };
  }
  const kind = adjectiveOf(stateOf(backend, state));
  return {
    notes,
    title: `${verb} ${counted(state && namesState(action) ? `${kind} job` : 'job')} in ${queue.name}?`,
    button: `${verb} ${counted('job')}`,
  };
}
