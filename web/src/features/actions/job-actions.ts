import { type Action, type StateDescriptor, verbs } from '@queue-inspector/shared/backends';
import { actionTraits } from './traits.ts';

/** What can be done to chosen jobs in a state. */
export function listJobActions(state: StateDescriptor | undefined) {
  return state?.actions.filter((action) => actionTraits[action].jobs === 'chosen') ?? [];
}

/** What can be done to all its jobs at once. */
export const listSweepActions = (state: StateDescriptor) =>
  state.actions.filter((action) => verbs[action].subject === 'jobs');

/** These have a button. Any other verb is in a menu. */
export const isCommon = (action: Action) => ['retry', 'remove', 'cancel'].includes(action);
