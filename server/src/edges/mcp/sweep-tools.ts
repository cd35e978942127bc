import { CommandDraft, limits } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { Before, countOrSubmit, Reason } from './operations.ts';
import { Moment } from './shapes.ts';
import { defineTool } from './tool.ts';

const Matches = z.object({
  scan: z
    .string()
    .describe('From list_causes or search_jobs. It acts on every queue of that scan, as one operation.'),
  cause: z.string().optional().describe('Only the jobs of this cause'),
  ratePerSecond: CommandDraft.shape.ratePerSecond,
  fullSpeed: CommandDraft.shape.fullSpeed,
  reason: Reason,
  before: Before,
});

const writes = { destructiveHint: true, idempotentHint: false };

const retryJobs = defineTool({
  name: 'retry_jobs',
  description:
    'Retries the failed and retrying jobs that a scan found. A canary from every queue goes first, and the rest follow only if it succeeds. Recorded in the audit ledger.',
  input: Matches.extend({
    canary: z.int().min(0).max(limits.maxCanaries).default(limits.usualCanaries).describe('0 for none'),
    ...CommandDraft.pick({ tolerance: true, keepCopy: true }).shape,
  }),
  writes,
  run: ({ canary, ...input }, call) =>
    countOrSubmit({ ...input, action: 'retry', canary: canary || undefined }, call),
});

const rescheduleJobs = defineTool({
  name: 'reschedule_jobs',
  description:
    'Makes the waiting, delayed and failed jobs that a scan found due at a later time. Nothing is deleted. Recorded in the audit ledger.',
  input: Matches.extend({
    runAt: Moment.unwrap(),
    ...CommandDraft.pick({ spreadMs: true, keepCopy: true }).shape,
  }),
  writes,
  run: ({ runAt, ...input }, call) =>
    countOrSubmit({ ...input, action: 'reschedule', runAt: Date.parse(runAt) }, call),
});

const deleteJobs = defineTool({
  name: 'delete_jobs',
  description:
    'Deletes the jobs that a scan found, keeping copies for undo_operation. Recorded in the audit ledger.',
  input: Matches.extend({ keepCopy: CommandDraft.shape.keepCopy }),
  writes,
  run: (input, call) => countOrSubmit({ ...input, action: 'remove' }, call),
});

export const sweepTools = [retryJobs, rescheduleJobs, deleteJobs];
