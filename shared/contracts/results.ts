import { z } from 'zod';
import { Count, Progress, Time } from './primitives.ts';

/** What has become of the jobs of a retry. `succeeded`, `failedAgain`, `pending` and `gone` add up to them all. */
export const Results = z.object({
  succeeded: Count.describe(
    'Stored as completed, or known to have succeeded from the library’s record of runs',
  ),
  failedAgain: Count,
  retrying: Count.describe('Of `failedAgain`, those that wait for another attempt'),
  discarded: Count.describe('Of `failedAgain`, those that their library has deleted'),
  pending: Count.describe('Waiting or running'),
  gone: Count.describe('In no state, and nothing says how they ended. `goneMeans` says how that can be.'),
  goneMeans: z.string(),
  trimmed: Count.describe(
    'Failed jobs that were not retried, and that their library deleted when these failed',
  ),
  errors: z
    .array(z.object({ pattern: z.string(), count: Count }))
    .describe('The commonest causes in `failedAgain`'),
  isFinal: z.boolean().describe('The retry has ended and no job will run again, so these figures stay'),
  checkedAt: Time,
  progress: Progress.optional().describe('Set while the check goes on. Ask again to follow it.'),
});
export type Results = z.infer<typeof Results>;
