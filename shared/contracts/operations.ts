import { z } from 'zod';
import { CommandDraft } from './commands.ts';
import { errorStatuses } from './errors.ts';
import { Count, Cursor, keyEnum, PageLimit, Time } from './primitives.ts';
import { QueueLabel } from './queues.ts';
import { cautions, skipReasons } from './reasons.ts';

const SkipReason = keyEnum(skipReasons);
const Skips = z.partialRecord(SkipReason, Count);
export type Skips = z.infer<typeof Skips>;

export const Failure = z.object({ code: keyEnum(errorStatuses), message: z.string() });
export type Failure = z.infer<typeof Failure>;

export const Preview = z.object({
  count: Count.describe('The most jobs the command can change'),
  before: Time.describe('Send this with the command to act on exactly the jobs counted here'),
  skips: Skips.describe('Jobs that match but will be left alone; not part of `count`'),
  states: z
    .array(
      z.object({
        state: z.string(),
        count: Count,
        notFailing: Count.describe('Skipped by a retry, unless it names this `state`'),
      }),
    )
    .describe('`count` by state'),
  cautions: z.array(
    z.object({
      caution: keyEnum(cautions),
      count: Count,
      examples: z.array(z.string()).describe('A few of the things affected, such as parent jobs'),
    }),
  ),
  skipped: z
    .array(z.object({ id: z.string(), reason: SkipReason }))
    .describe('The first few of `skips`, by name'),
  copy: z
    .object({ fits: z.boolean(), estimatedBytes: Count, roomBytes: Count, keptMs: Count })
    .nullable()
    .describe(
      'For a deletion that can be undone, or a retry that keeps copies. If the copies do not fit, send `keepCopy: false`.',
    ),
  parts: z
    .array(
      z.object({
        queue: QueueLabel,
        count: Count,
        skips: Skips,
        error: Failure.nullable().describe('Why this queue will be left out'),
      }),
    )
    .optional()
    .describe('For a command across queues, each queue’s share'),
  needsApproval: z.string().optional().describe('Why the command would wait for a second person'),
});
export type Preview = z.infer<typeof Preview>;

export const PreviewProgress = z.object({ counted: Count });
export type PreviewProgress = z.infer<typeof PreviewProgress>;

export const Actor = z.object({
  id: z.string(),
  ip: z.string().nullable(),
  via: z
    .enum(['console', 'api', 'mcp', 'cli'])
    .describe('A browser session, an API token, an agent or the command line'),
  client: z.string().optional().describe('The name that an MCP client gave for itself'),
});
export type Actor = z.infer<typeof Actor>;

export const Counts = z.object({ requested: Count, applied: Count, skipped: Count, unknown: Count });
export type Counts = z.infer<typeof Counts>;

export const Approval = z.object({
  why: z.string().describe('What the policy demands'),
  expiresAt: Time,
  decision: z
    .object({ by: Actor, at: Time, reason: z.string().nullable() })
    .optional()
    .describe('Who approved it or, if its status says so, rejected it'),
});
export type Approval = z.infer<typeof Approval>;

const SingleOperation = z.object({
  id: z.string(),
  at: Time,
  finishedAt: Time.nullable(),
  actor: Actor,
  action: z.string().describe('An action; a refused command keeps whatever it asked for'),
  queue: QueueLabel.nullable().describe(
    'Null for one with `parts`, and when a refused command named no known queue',
  ),
  state: z.string().nullable(),
  reason: z.string().nullable(),
  settings: CommandDraft.omit({
    queue: true,
    queues: true,
    action: true,
    state: true,
    ids: true,
    refs: true,
    scan: true,
    cause: true,
    payload: true,
    payloadEncoding: true,
    confirm: true,
    reason: true,
    idempotencyKey: true,
  }).extend({
    hasPayloads: z.boolean().optional().describe('It added or edited a job, and its `payloads` are kept'),
    selection: z.string().optional().describe('The cause or search that chose the jobs, in words'),
    until: Time.optional().describe('When a mute ends'),
    parent: z.string().optional().describe('The operation across queues that this is a part of'),
    policySize: Count.optional().describe('What it counts for under an approval policy'),
  }),
  status: z
    .enum(['running', 'done', 'stopped', 'failed', 'interrupted', 'denied', 'pending', 'rejected', 'expired'])
    .describe('`pending` waits for approval, and then runs or ends as `rejected` or `expired`'),
  approval: Approval.optional().describe('For one that a policy has held back'),
  counts: Counts.describe('Jobs; for pause and resume, the queue itself counts as one'),
  skips: Skips,
  error: Failure.nullable().describe('Why it was denied or failed'),
  stoppedBy: Actor.nullable(),
  note: z.string().nullable().describe('What a canary retry is waiting for, or why it stopped itself'),
});

export const Operation = SingleOperation.extend({
  parts: z
    .array(SingleOperation)
    .optional()
    .describe(
      'For an operation across queues, one for each queue that the caller may see. `counts` is their sum.',
    ),
});
export type Operation = z.infer<typeof Operation>;

const PayloadVersion = z.object({
  payload: z.string().describe('With its secrets masked'),
  payloadEncoding: z.enum(['utf8', 'base64']),
});

export const Payloads = z.object({ before: PayloadVersion.nullable(), after: PayloadVersion });
export type Payloads = z.infer<typeof Payloads>;

export const FollowUps = z.object({
  undo: z
    .object({
      count: Count,
      unsure: Count.describe('Those of them whose job vanished after a retry, and may have succeeded'),
      bytes: Count,
      until: Time,
    })
    .nullable()
    .describe(
      'The copies that are kept, with those of the operations that it continued or that continued it',
    ),
  remaining: Count.nullable().describe(
    'The jobs that continuing would come to; null if it cannot be continued',
  ),
  resume: Count.nullable().describe('For a pause, how many queues it still holds; null if none'),
  followedBy: z
    .array(Operation)
    .describe('The operations that continued it, undid it, lifted it or discarded its copies'),
});
export type FollowUps = z.infer<typeof FollowUps>;

export const JobOutcome = z.object({
  id: z.string(),
  queue: z.string().optional().describe('A queue id, in an operation across queues'),
  state: z.string(),
  outcome: z.enum(['applied', 'skipped', 'unknown']),
  reason: SkipReason.nullable(),
  detail: z.string().nullable().describe('A side effect, such as the parent that was released'),
});
export type JobOutcome = z.infer<typeof JobOutcome>;

export const OutcomesQuery = z.strictObject({
  outcome: JobOutcome.shape.outcome.optional(),
  cursor: Cursor.or(z.literal('')).optional(),
  limit: PageLimit.default(100),
});
export type OutcomesQuery = z.infer<typeof OutcomesQuery>;

export const OutcomePage = z.object({ jobs: z.array(JobOutcome), nextCursor: Cursor.nullable() });
export type OutcomePage = z.infer<typeof OutcomePage>;

export const FrozenJobs = z.object({
  jobs: z
    .array(z.object({ id: z.string(), state: z.string(), queue: QueueLabel }))
    .describe('The first few of each queue; none once the request is settled'),
});
export type FrozenJobs = z.infer<typeof FrozenJobs>;

export const ErrorBody = z.object({
  error: Failure,
  operation: Operation.optional().describe('The ledger entry of a command that was denied or failed'),
});
export type ErrorBody = z.infer<typeof ErrorBody>;
