import type { StateDescriptor } from '@queue-inspector/shared/backends';
import { actionTraits } from '../operations/actions.ts';

/** What can be done to chosen jobs in a state. */
export function jobActionsIn(state: StateDescriptor | undefined) {
  return state?.actions.filter((action) => actionTraits[action].jobs === 'chosen') ?? [];
}
