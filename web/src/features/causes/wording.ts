import type { Cause } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';

export const describeNames = ({ names }: Cause) =>
  names.map(({ name, count }) => (names.length > 1 ? `${name} (${formatCount(count)})` : name)).join(', ');

/** "5,990 failed, 28 delayed" */
export const describeStates = (states: Cause['states']) =>
  Object.entries(states)
    .map(([state, count]) => `${formatCount(count)} ${state}`)
    .join(', ');
