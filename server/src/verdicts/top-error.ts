import type { Sample } from '@queue-inspector/shared/adapters';
import { kindOf } from '../causes/kinds.ts';
import { RECENT_FAILURE_MS } from './failing.ts';

/** The commonest cause among a queue's latest failures, the newest winning a tie. Null once they are over. */
export function findTopError({ errors, retrying, newestFailureAt }: Sample, now: number): string | null {
  if (!retrying && now - (newestFailureAt ?? 0) >= RECENT_FAILURE_MS) return null;
  const causes = Map.groupBy(errors.filter(Boolean).map(kindOf).reverse(), ({ key }) => key);
  return [...causes.values()].sort((a, b) => b.length - a.length)[0]?.[0]?.pattern ?? null;
}
