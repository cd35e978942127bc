import type { Cause } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';

export const describeNames = ({ names }: Cause) =>
  names.map(({ name, count }) => (names.length > 1 ? `${name} (${formatCount(count)})` : name)).join(', ');

/** "5,990 failed, 28 delayed" */
export const describeStates = (states: Cause['states']) =>
  Object.entries(states)
    .map(([state, count]) => `${formatCount(count)} ${state}`)
    .join(', ');

const [FITTING_START, FITTING_END] = [24, 58];

/** Fits two lines of a card. An error gives its reason last, so the middle goes. */
export function fitPattern(pattern: string): string {
  if (pattern.length <= FITTING_START + FITTING_END + 10) return pattern;
  const start = pattern.slice(0, FITTING_START).replace(/ \S*$/, '');
  return `${start} … ${pattern.slice(-FITTING_END).replace(/^\S* /, '')}`.toWellFormed();
}
