import {
  type Action,
  backends,
  type StateDescriptor,
  findState,
  verbs,
} from '@queue-inspector/shared/backends';
import type { CommandDraft, Preview, QueueLabel } from '@queue-inspector/shared/contracts';
import { formatCount, plural } from '@queue-inspector/shared/wording';
import { actionTraits, getActionLabel, namesState } from '../actions/traits.ts';
import type { ActionRequest } from './action-request.ts';

/** A state as it reads before "job": "failed", but "retrying" for a state named `retry`. */
export function toAdjective(state: StateDescriptor | undefined): string {
  return state?.callout?.trouble ? state.callout.label : (state?.name ?? '');
}

export const describeState = (queue: QueueLabel, state: string) =>
  toAdjective(findState(backends[queue.backend], state)) || state;

/** "12 failed, 3 delayed", the largest first. */
export function describeByState(queue: QueueLabel, states: Preview['states'], field: 'count' | 'notFailing') {
  return states
    .filter((found) => found[field] > 0)
    .toSorted((one, other) => other[field] - one[field])
    .map((found) => `${formatCount(found[field])} ${describeState(queue, found.state)}`)
    .join(', ');
}

/** "Remove schedule nightly?", but "Run now: schedule nightly?" where the label does not name its subject. */
function describeControlAction({ queue, action, target, targetLabel = target }: ActionRequest) {
  const verb = getActionLabel(action, queue);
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
export function describeCommand(
  request: ActionRequest,
  { action, state = '', operation }: CommandDraft,
  count: number | undefined,
) {
  const { queue, states: foundIn = [] } = request;
  const backend = backends[queue.backend];
  const { jobs } = actionTraits[action];
  const verb = getActionLabel(action, queue);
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
  if (jobs === 'none') return { notes, ...describeControlAction(request) };
  if (jobs === 'new') return { notes, title: `${verb} a job to ${queue.name}`, button: `${verb} job` };
  if (action === 'obliterate') {
    return { notes, title: `${verb} ${queue.name}?`, button: `${verb} queue and ${counted('job')}` };
  }
  if (request.edited) {
    return {
      notes,
      title: `${verb} this job in ${queue.name} with an edited payload?`,
      button: `${verb} with this payload`,
    };
  }
  const kind = toAdjective(findState(backend, state));
  return {
    notes,
    title: `${verb} ${counted(state && namesState(action) ? `${kind} job` : 'job')} in ${queue.name}?`,
    button: `${verb} ${counted('job')}`,
  };
}
