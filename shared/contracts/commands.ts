import { z } from 'zod';
import { type Action, actions } from '../backends/index.ts';
import { commandFields, type ServerField } from './command-fields.ts';
import { limits, PAYLOAD_LIMIT } from './limits.ts';
import { Count, Cursor, JobId } from './primitives.ts';

const chosen = <Item extends z.ZodType>(item: Item) =>
  z.array(item).min(1).max(limits.jobsPerCommand, `takes at most ${limits.jobsPerCommand} jobs a call`);

const QueueName = z.string().max(200);

/** Every field of any command. Strict, because a mistyped `graceMs` that was ignored would widen a deletion. */
export const CommandDraft = z.strictObject({
  queue: QueueName.optional().describe(
    'Its id or name. Without it, every queue of the `scan` or `operation`.',
  ),
  queues: z
    .array(QueueName)
    .min(1)
    .max(limits.queuesPerCommand)
    .optional()
    .describe('Pause or resume all of these, in place of `queue`'),
  action: z.enum(actions),
  state: z
    .string()
    .max(100)
    .optional()
    .describe(
      'The state that the jobs are in. A retry with `scan` takes jobs that have not failed only from this state.',
    ),
  ids: chosen(JobId).optional(),
  refs: chosen(Cursor).optional(),
  scan: z.string().max(100).optional().describe('Act on the matches of a scan, once it has ended'),
  cause: z.string().max(100).optional().describe('With `scan`: only the matches with this cause'),
  all: z.literal(true).optional().describe('Act on every job of `state`'),
  operation: z
    .string()
    .max(100)
    .optional()
    .describe(
      'With undo, the operation to undo. With resume, the pause to lift. With its own action, an unfinished one to continue.',
    ),
  graceMs: Count.optional().describe('Clean keeps jobs younger than this'),
  before: Count.optional().describe('From the preview: nothing newer is touched'),
  includeDelayed: z.boolean().optional(),
  includeUnknown: z.boolean().optional().describe('Undo also puts back the jobs that may have run already'),
  ratePerSecond: z.number().min(0.01).optional().describe('The most jobs to touch in a second'),
  fullSpeed: z.boolean().optional().describe('Sets aside the console’s share of a busy Redis’s time'),
  canary: z
    .int()
    .min(1)
    .max(limits.maxCanaries)
    .optional()
    .describe('Retry this many first, and go on only while the retried jobs succeed'),
  tolerance: z
    .number()
    .min(0)
    .max(1, 'must be a share from 0 to 1, such as 0.1 for 10%')
    .optional()
    .describe('The share of the `canary` that may fail; by default 0'),
  runAt: Count.optional().describe('When rescheduled jobs are due, in epoch milliseconds'),
  spreadMs: Count.max(limits.delayMs, 'must be at most 10 years')
    .optional()
    .describe('Spreads each queue’s rescheduled jobs evenly over this long after `runAt`'),
  keepCopy: z
    .boolean()
    .optional()
    .describe(
      'False deletes or retries without a copy, so with no undo, and reschedules jobs that are `at-risk`',
    ),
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
  rateLimit: z
    .strictObject({
      max: z.int().min(1).max(limits.jobsPerWindow),
      durationMs: z.int().min(1).max(limits.rateWindowMs, 'must be at most 7 days'),
    })
    .nullable()
    .optional()
    .describe('The most jobs that a queue starts in a window, or null for no limit'),
  keepEvents: z
    .int()
    .min(limits.leastEventsKept)
    .optional()
    .describe(`How many of the newest events a trim leaves; by default ${limits.leastEventsKept}`),
  target: JobId.optional().describe('The id of a schedule or a worker'),
  confirm: z.string().max(2000).optional().describe('The queue’s name, for obliterate'),
  reason: z.string().max(limits.reasonCharacters).optional(),
  idempotencyKey: z.string().min(1).max(200).optional(),
});
/** A command as a form or a request puts it together, before it is held to its action. */
export type CommandDraft = z.infer<typeof CommandDraft>;

/** What an adapter is told of a command. */
export type ActionOptions = Omit<CommandDraft, ServerField>;

type FieldsByAction = typeof commandFields;

/** A union by action, in which a field that does not apply cannot be expressed. */
export type Command = {
  [Name in Action]: { action: Name } & Omit<
    Pick<CommandDraft, FieldsByAction[Name]['takes'][number]>,
    'action'
  > &
    Required<Pick<CommandDraft, FieldsByAction[Name]['needs'][number]>>;
}[Action];

/** A command for one queue. */
export type QueueCommand = Command & { queue: string };

function buildVariant(action: Action) {
  const { takes, needs } = commandFields[action];
  return z.strictObject({
    ...Object.fromEntries(takes.map((field) => [field, CommandDraft.shape[field]])),
    ...Object.fromEntries(needs.map((field) => [field, CommandDraft.shape[field].nonoptional()])),
    action: z.literal(action),
  });
}

type Variant = ReturnType<typeof buildVariant>;

export const Command = z.discriminatedUnion(
  'action',
  actions.map(buildVariant) as [Variant, ...Variant[]],
) as z.ZodType as z.ZodType<Command>;

/** The body of a request to undo or continue an operation. */
export const FollowUp = CommandDraft.pick({
  reason: true,
  idempotencyKey: true,
  before: true,
  includeUnknown: true,
  ratePerSecond: true,
  fullSpeed: true,
  canary: true,
  tolerance: true,
  runAt: true,
  spreadMs: true,
  keepCopy: true,
  confirm: true,
});
export type FollowUp = z.infer<typeof FollowUp>;

/** The body of a request that has nothing else to say. */
export const WithReason = CommandDraft.pick({ reason: true });
export type WithReason = z.infer<typeof WithReason>;
