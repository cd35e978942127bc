import { formatCount, plural } from '../wording.ts';
import type { Results } from './results.ts';

const counted = (count: number, outcome: string) => `${formatCount(count)} ${outcome}`;

/** "5,990 succeeded, 28 failed again, 0 pending" */
export function describeResults({ succeeded, failedAgain, pending, gone }: Results): string {
  // Where nothing says how jobs ended, "0 succeeded" may be false.
  const showsSuccesses = succeeded > 0 || gone === 0;
  return [
    showsSuccesses && counted(succeeded, 'succeeded'),
    gone > 0 && counted(gone, 'unaccounted for'),
    counted(failedAgain, 'failed again'),
    counted(pending, 'pending'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** A sentence for each part of the results that `describeResults` does not explain. */
export function explainResults({ retrying, discarded, trimmed, gone, goneMeans }: Results): string[] {
  return [
    retrying > 0 && `${counted(retrying, 'of those that failed')} will be tried again after a backoff.`,
    discarded > 0 && `The queue deleted ${counted(discarded, 'of those that failed')}.`,
    trimmed > 0 && `When they failed, the queue trimmed ${plural(trimmed, 'older failed job')}.`,
    gone > 0 && `${counted(gone, 'unaccounted for')}: ${goneMeans}`,
  ].filter((sentence) => sentence !== false);
}
