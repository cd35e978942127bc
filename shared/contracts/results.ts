import { z } from 'zod';
import { formatCount } from '../wording.ts';
import { Progress } from './jobs.ts';
import { Count, Time } from './primitives.ts';

/** Where the jobs of a retry are now. */
export const Results = z.object({
  succeeded: Count.describe('Stored as completed'),
  failedAgain: Count,
  pending: Count.describe('Waiting or running'),
  gone: Count.describe('In no state. `goneMeans` says what that tells.'),
  goneMeans: z.string(),
  checkedAt: Time,
  progress: Progress.optional().describe('Set while the check goes on. Ask again to follow it.'),
});
export type Results = z.infer<typeof Results>;

const counted = (count: number, fate: string) => `${formatCount(count)} ${fate}`;

/** "5,990 succeeded, 28 failed again, 0 pending" */
export function describeResults({ succeeded, failedAgain, pending, gone }: Results): string {
  // Where successes leave no record, "0 succeeded" would be false.
  const showsSuccesses = succeeded > 0 || gone === 0;
  return [
    showsSuccesses && counted(succeeded, 'succeeded'),
    gone > 0 && counted(gone, 'gone'),
    counted(failedAgain, 'failed again'),
    counted(pending, 'pending'),
  ]
    .filter(Boolean)
    .join(', ');
}
