import { z } from 'zod';
import { formatCount } from '../wording.ts';
import { Row } from './jobs.ts';
import { limits } from './limits.ts';
import { Failure } from './operations.ts';
import { pathConditions } from './path-conditions.ts';
import { Count, Cursor, filter, FollowQuery, JobId, PageLimit, Progress, Time } from './primitives.ts';
import { QueueLabel } from './queues.ts';

const Text = z.string().max(limits.searchCharacters);
// Not trimmed here, where two paths that differ by a space would become one and a condition be lost.
const Path = Text.regex(/\S/, 'must not be blank').describe(
  'Keys and indexes joined by dots, such as `customer.id` or `0.items.2`',
);
/** A larger integer has been rounded by the time it is a number, and would find another job. */
const ExactNumber = z
  .number()
  .refine(
    (value) => Math.abs(value) <= Number.MAX_SAFE_INTEGER,
    'is too large to be exact. Send it as a string',
  );
const Value = z.union([Text, ExactNumber, z.boolean(), z.null()]);
const ValuesByPath = z.record(Path, z.union([Value, z.array(Value).min(1)]));
type ValuesByPath = z.infer<typeof ValuesByPath>;

const countListed = (where: ValuesByPath | ValuesByPath[]) =>
  pathConditions(where).flatMap(([, value]) => (Array.isArray(value) ? value : [])).length;

const TOO_LONG = `takes at most ${formatCount(limits.listedValues)} listed values. Split the list`;

/** A job matches when it meets every condition given. */
export const ScanRequest = z.strictObject({
  queue: filter(Text).describe('Its id or name; without it, every queue'),
  state: filter(Text).describe(
    'Without it, every state. Without a `queue`, a counter such as `failed` stands for each backend’s states behind it.',
  ),
  failing: z.boolean().optional().describe('Only jobs that have failed or are between attempts'),
  backlog: z.boolean().optional().describe('Only jobs that wait for a worker, whichever state holds them'),
  cause: filter(Text).describe(
    'Only the jobs that a census of `queue`, or of every queue, puts under this cause',
  ),
  ids: z
    .array(z.union([JobId, ExactNumber]))
    .min(1)
    .max(limits.listedValues, TOO_LONG)
    .optional()
    .describe('Only the jobs with one of these ids'),
  text: filter(Text).describe('Found in the payload or the error, in any case'),
  name: filter(Text).describe('The job’s whole name, in any case; `*` stands for any text'),
  error: filter(Text).describe('Found in the error, in any case'),
  where: z
    .union([ValuesByPath, z.array(ValuesByPath)])
    .refine(
      (where) => pathConditions(where).length <= limits.searchPaths,
      `takes at most ${limits.searchPaths} paths`,
    )
    .refine((where) => countListed(where) <= limits.listedValues, TOO_LONG)
    .optional()
    .describe(
      'Payload values by path, compared as text. A list of values stands for any of them. Send an integer above 2^53 as a string. To give a path twice, send a list of such objects.',
    ),
  from: Time.optional().describe('By when the job last failed or finished, or else was added'),
  to: Time.optional(),
});
export type ScanRequest = z.infer<typeof ScanRequest>;

export const Scan = z.object({
  id: z.string(),
  status: z.enum(['running', 'done', 'stopped', 'failed']),
  startedAt: Time,
  scanned: Count,
  total: Count.describe('The jobs there were at the start; equal to `scanned` once it is done'),
  matched: Count,
  unsearched: Count.describe('Jobs whose payload was too large to search'),
  leftOut: z.array(z.string()).describe('The queues and jobs that the conditions cannot apply to, and why'),
  causePattern: z.string().optional().describe('Of the `cause` that was asked for, once it is found'),
  notFound: z
    .array(z.string())
    .optional()
    .describe('The listed ids and values that matched no job, once it has ended. Sure only if it is `done`.'),
  groups: z
    .array(z.object({ queue: QueueLabel, state: z.string(), matched: Count }))
    .describe('Where the matches are'),
  error: Failure.nullable().describe(
    'Why some or all of it could not be read. The matches so far still hold.',
  ),
});
export type Scan = z.infer<typeof Scan>;

export const FoundValues = z.object({
  values: z
    .array(
      z.object({
        value: z.string(),
        places: z.array(
          z.object({ queue: z.string().describe('A queue id'), state: z.string(), count: Count }),
        ),
      }),
    )
    .describe('The listed ids and values that have matched a job, in the order given'),
});
export type FoundValues = z.infer<typeof FoundValues>;

const CauseFilter = z.strictObject({ cause: filter(Text).describe('Only the matches with this cause') });

export const ScanJobsQuery = CauseFilter.extend({
  cursor: filter(Cursor),
  limit: PageLimit.default(limits.pageSize),
});
export type ScanJobsQuery = z.infer<typeof ScanJobsQuery>;

export const ScanJobs = z.object({
  jobs: z.array(Row.extend({ queue: z.string().describe('A queue id') })),
  movedOn: Count.describe('Matches on this page that are left out, because they have moved or gone since'),
  nextCursor: Cursor.nullable().describe('Null at the end of what has been found so far'),
});
export type ScanJobs = z.infer<typeof ScanJobs>;

export const Cause = z.object({
  id: z
    .string()
    .describe('The same for a pattern in every scan. `other` is all that has no group of its own.'),
  pattern: z.string().describe('The error, with incidentals replaced by marks such as <id>'),
  count: Count,
  share: z.number().describe('Of all the failures found, from 0 to 1'),
  discarded: Count.describe('The part of `count` that the queue has deleted, and that cannot be retried'),
  states: z.record(z.string(), Count).describe('`count` by native state, and `discarded`'),
  queues: z.record(z.string(), Count).describe('`count` by queue id'),
  names: z.array(z.object({ name: z.string(), count: Count })).describe('The commonest job names'),
  firstAt: Time.nullable(),
  lastAt: Time.nullable(),
  histogram: z.array(Count).describe('Failures in each step of the census’s `axis`'),
  example: z.object({ queue: z.string(), state: z.string(), id: z.string(), error: z.string() }),
});
export type Cause = z.infer<typeof Cause>;

export const Causes = z.object({
  causes: z.array(Cause).describe('Largest first, and `other` last'),
  failures: Count.describe('With the discarded ones that the console saw, for a `failing` scan'),
  axis: z.object({ from: Time, stepMs: z.number() }).nullable(),
});
export type Causes = z.infer<typeof Causes>;

export const FieldsQuery = CauseFilter;

export const Fields = z.object({
  sampled: Count,
  fields: z
    .array(z.object({ path: z.string(), topValue: z.string(), topShare: z.number() }))
    .describe('Payload paths seen in a sample of the matches, the most telling first'),
});
export type Fields = z.infer<typeof Fields>;

export const BreakdownQuery = CauseFilter.extend({
  path: Path.optional().describe('A payload path. Without it, the jobs are counted by their name.'),
  ...FollowQuery.shape,
});
export type BreakdownQuery = z.infer<typeof BreakdownQuery>;

export const Breakdown = z.object({
  values: z
    .array(z.object({ value: z.string(), count: Count }))
    .describe('The commonest, each as `where` finds it. A job with several values counts under each.'),
  read: Count.describe('Jobs read so far: those under `values`, `other` and `absent`'),
  other: Count.describe('Jobs with a rarer value'),
  absent: Count.describe('Jobs with no value at that path'),
  movedOn: Count.describe('Matches that have moved or gone since the scan'),
  approximate: z
    .boolean()
    .describe('The scan was not whole or the values too many, so counts mean "at least"'),
  progress: Progress.optional().describe('Set while the count goes on. Ask again to follow it.'),
});
export type Breakdown = z.infer<typeof Breakdown>;

export const ExportQuery = CauseFilter.extend({ format: z.enum(['csv', 'jsonl']).default('jsonl') });
export type ExportQuery = z.infer<typeof ExportQuery>;
