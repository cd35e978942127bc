import { plural } from '@queue-inspector/shared/wording';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/time.ts';

// Figures are rounded hard, so that a sentence holds still long enough to be read.

const roughly = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

export function formatSpan(ms: number): string {
  if (ms < MINUTE) return `${Math.max(Math.round(ms / (5 * SECOND)) * 5, 5)} s`;
  if (ms < 2 * HOUR) return `${Math.floor(ms / MINUTE)} min`;
  return ms < 2 * DAY ? `${Math.floor(ms / HOUR)} h` : `${Math.floor(ms / DAY)} days`;
}

export const formatAgo = (ms: number) => `${ms < MINUTE ? 'under 1 min' : formatSpan(ms)} ago`;

export function formatRate(perSecond: number): string {
  return perSecond >= 1
    ? `${roughly.format(Math.round(perSecond))}/s`
    : `${Math.max(Math.round(perSecond * 60), 1)}/min`;
}

export function formatWorkers(workers: number | null): string {
  if (workers === null) return 'workers unknown';
  return workers === 0 ? 'no workers' : plural(workers, 'worker');
}
