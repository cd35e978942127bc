import type { Sample } from '@queue-inspector/shared/adapters';
import { summarize } from '../causes/summary.ts';
import { RECENT_FAILURE_MS } from './failing.ts';

/** A sample keeps the very same list while nothing fails. */
const tops = new WeakMap<Sample['errors'], string | null>();

/** The commonest cause among a queue's latest failures, the newest winning a tie. Null once they are over. */
export function findTopError({ errors, retrying, newestFailureAt }: Sample, now: number): string | null {
  if (errors.length === 0 || (!retrying && now - (newestFailureAt ?? 0) >= RECENT_FAILURE_MS)) return null;
  if (!tops.has(errors)) {
    const newestFirst = errors.flatMap(({ error }) => (error ? { pattern: error, count: 1 } : [])).reverse();
    // So few errors cannot show that their hosts are many.
    tops.set(errors, summarize(newestFirst, { byTarget: false })[0]?.pattern ?? null);
  }
  return tops.get(errors) ?? null;
}
