import type { Sample } from '@queue-inspector/shared/adapters';
import { kindOf } from '../causes/kinds.ts';
import { addTo, commonest } from '../counts.ts';
import { RECENT_FAILURE_MS } from './failing.ts';

/** The commonest cause among a queue's latest failures, the newest winning a tie. Null once they are over. */
export function findTopError({ errors, retrying, newestFailureAt }: Sample, now: number): string | null {
  if (!retrying && now - (newestFailureAt ?? 0) >= RECENT_FAILURE_MS) return null;
  const kinds = errors.filter(Boolean).map(kindOf).reverse();
  const counts = new Map<string, number>();
  for (const { key } of kinds) addTo(counts, key);
  const [[top] = []] = commonest(counts, 1);
  return kinds.find(({ key }) => key === top)?.pattern ?? null;
}
