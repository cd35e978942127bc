const whole = new Intl.NumberFormat('en-US');
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

export const formatCount = (count: number) => whole.format(count);

/** Exact while it fits a card's column. */
export const formatShortCount = (count: number) => (count < 100_000 ? whole : compact).format(count);

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return plural(bytes, 'byte');
  return bytes < 1_000_000 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
}

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
