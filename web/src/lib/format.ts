import { formatCount, plural } from '@queue-inspector/shared/wording';

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

/** Exact while it fits a card's column. */
export const formatShortCount = (count: number) =>
  count < 100_000 ? formatCount(count) : compact.format(count);

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return plural(bytes, 'byte');
  return bytes < 1_000_000 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
}

const roughly = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

/** "8/s", or by the minute below one a second. */
export const formatRate = (perSecond: number) =>
  perSecond >= 1 ? `${roughly.format(perSecond)}/s` : `${Math.max(Math.round(perSecond * 60), 1)}/min`;
