import { z } from 'zod';
import { actions } from '../backends/index.ts';
import { errorStatuses } from './errors.ts';
import { limits, PAYLOAD_LIMIT } from './limits.ts';
import { Count, Cursor, JobId, keyEnum, PageLimit, Time } from './primitives.ts';
import { QueueLabel } from './queues.ts';
import { cautions, skipReasons } from './reasons.ts';

const chosen = <Item extends z.ZodType>(item: Item) =>
  z.array(item).min(1).max(limits.jobsPerCommand, `takes at most ${limits.jobsPerCommand} jobs a call`);

// Strict, because a mistyped `graceMs` that was ignored would widen a deletion.
export const Command = z.strictObject({
  queue: z.string().max(200).describe('A queue id'),
  action: z.enum(actions),
  state: z
    .string()
    .max(100)
    .optional()
    .describe(
      'For retry, remove and clean. A retry with `scan` takes jobs that have not failed only from this state.',
    ),
  ids: chosen(JobId).optional(),
  refs: chosen(Cursor).optional(),
  scan: z
    .string()
    .max(100)
    .optional()
    .describe('Retry or remove this queue’s matches of a scan, once it has ended'),
  cause: z.string().max(100).optional().describe('With `scan`: only the matches with this cause'),
  all: z.literal(true).optional().describe('Retry or remove every job of `state`'),
  operation: z
    .string()
    .max(100)
    .optional()
    .describe('With undo, the operation to undo. With its own action, an unfinished one to continue.'),
  graceMs: Count.optional().describe('Clean keeps jobs younger than this'),
  before: Count.optional().describe('From the preview: nothing newer is touched'),
  includeDelayed: z.boolean().optional(),
  includeUnknown: z.boolean().optional().describe('Undo also puts back the jobs that may have run already'),
  ratePerSecond: z.number().min(0.01).optional().describe('The most jobs to touch in a second'),
  canary: z
    .int()
    .min(1)
    .max(limits.maxCanaries)
    .optional()
    .describe('Retry this many first, and go on only while the retried jobs succeed'),
  keepCopy: z.boolean().optional().describe('False deletes or retries without a copy, so with no undo'),
  resetAttempts: z.boolean().optional().describe('A retry starts the count of attempts anew'),
  payload: z
    .string()
    .optional()
    .describe(`For a new job, or for the retry of one job in place of its own. At most ${PAYLOAD_LIMIT}.`),
  payloadEncoding: z.enum(['utf8', 'base64']).optional(),
  name: z
    .string()
    .trim()
    .min(1)
    .max(limits.previewCharacters)
    .refine((name) => name.isWellFormed(), 'is not valid Unicode')
    .optional()
    .describe('A new job’s name, type or class'),
  delayMs: Count.max(limits.delayMs, 'must be at most 10 years')
    .optional()
    .describe('How long a new job waits before it is due'),
  maxAttempts: z
    .int()
    .min(1)
    .max(limits.maxAttempts)
    .optional()
    .describe('For a new job; by default, what its library gives one'),
  concurrency: z
    .int()
    .min(1)
    .max(limits.concurrency)
    .nullable()
    .optional()
    .describe('The queue-wide cap, or null for none'),
  target: JobId.optional().describe('The id of a schedule or a worker'),
  confirm: z.string().max(2000).optional().describe('The queue’s name, for obliterate'),
  reason: z.string().max(limits.reasonCharacters).optional(),
  idempotencyKey: z.string().min(1).max(200).optional(),
});
export type Command = z.infer<typeof Command>;

/** The body of a request to undo or continue an operation. */
export const FollowUp = Command.pick({
  reason: true,
  idempotencyKey: true,
  before: true,
  includeUnknown: true,
  ratePerSecond: true,
  canary: true,
  keepCopy: true,
  confirm: true,
});

export const DiscardCopies = Command.pick({ reason: true });
export type DiscardCopies = z.infer<typeof DiscardCopies>;

const SkipReason = keyEnum(skipReasons);
const Skips = z.partialRecord(SkipReason, Count);
export type Skips = z.infer<typeof Skips>;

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

export const Failure = z.object({ code: keyEnum(errorStatuses), message: z.string() });
export type Failure = z.infer<typeof Failure>;

export const Operation = z.object({
  id: z.string(),
  at: Time,
  finishedAt: Time.nullable(),
  actor: Actor,
  action: z.string().describe('An action; a refused command keeps whatever it asked for'),
  queue: QueueLabel.nullable().describe('Null when a refused command named no known queue'),
  state: z.string().nullable(),
  reason: z.string().nullable(),
  settings: Command.pick({
    graceMs: true,
    before: true,
    includeDelayed: true,
    includeUnknown: true,
    all: true,
    operation: true,
    ratePerSecond: true,
    canary: true,
    keepCopy: true,
    resetAttempts: true,
    name: true,
    delayMs: true,
    maxAttempts: true,
    concurrency: true,
    target: true,
  }).extend({
    hasPayloads: z.boolean().optional().describe('It added or edited a job, and its `payloads` are kept'),
    selection: z.string().optional().describe('The cause or search that chose the jobs, in words'),
  }),
  status: z.enum(['running', 'done', 'stopped', 'failed', 'interrupted', 'denied']),
  counts: Counts.describe('Jobs; for pause and resume, the queue itself counts as one'),
  skips: Skips,
  error: Failure.nullable().describe('Why it was denied or failed'),
  stoppedBy: Actor.nullable(),
  note: z.string().nullable().describe('What a canary retry is waiting for, or why it stopped itself'),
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
  followedBy: z
    .array(Operation)
    .describe('The operations that continued it, undid it or discarded its copies'),
});
export type FollowUps = z.infer<typeof FollowUps>;

export const JobOutcome = z.object({
  id: z.string(),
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

export const ErrorBody = z.object({
  error: Failure,
  operation: Operation.optional().describe('The ledger entry of a command that was denied or failed'),
});
export type ErrorBody = z.infer<typeof ErrorBody>;
