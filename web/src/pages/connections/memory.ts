import type { ServerFacts } from '@queue-inspector/shared/contracts';

const MEBIBYTE = 2 ** 20;
const GIBIBYTE = 2 ** 30;

/** In binary units, so that a `maxmemory` of 2gb reads as 2. */
const formatMemory = (bytes: number) =>
  bytes < GIBIBYTE ? `${(bytes / MEBIBYTE).toFixed(1)} MiB` : `${(bytes / GIBIBYTE).toFixed(1)} GiB`;

export function describeMemory({ usedBytes, maxBytes }: Pick<ServerFacts, 'usedBytes' | 'maxBytes'>): string {
  if (!maxBytes) return `${formatMemory(usedBytes)}, no limit`;
  return `${formatMemory(usedBytes)} of ${formatMemory(maxBytes)} (${Math.floor((100 * usedBytes) / maxBytes)}%)`;
}
