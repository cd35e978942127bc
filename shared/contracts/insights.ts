import { z } from 'zod';
import { Detail } from './jobs.ts';
import { Count, Cursor, filter, JobId, Time } from './primitives.ts';

const QueueId = z.string().describe('A queue id');

export const QueueFilter = z.strictObject({ queue: filter(QueueId).describe('Without it, every queue') });

const Gaps = z.array(z.string()).describe('Why the answer may lack something');

export const Worker = z.object({
  id: z.string().describe('The `target` of a command on it'),
  name: z.string().describe('Its host and process, or its connection’s address'),
  status: z.enum(['running', 'quiet', 'stopping']),
  startedAt: Time.nullable(),
  concurrency: Count.nullable(),
  queues: z.array(QueueId),
  tags: z.array(z.string()).describe('Such as its own name or its library’s version'),
});
export type Worker = z.infer<typeof Worker>;

export const RunningJob = z.object({
  queue: QueueId,
  id: z.string(),
  name: z.string(),
  startedAt: Time.nullable(),
  worker: z.string().nullable().describe('Its worker’s id or name, where that is stored'),
  orphan: z.boolean().describe('Its lock or lease has ended, so no worker is known to run it'),
});
export type RunningJob = z.infer<typeof RunningJob>;

export const Workers = z.object({
  workers: z.array(Worker),
  running: z.array(RunningJob).describe('Longest running first'),
  gaps: Gaps,
});
export type Workers = z.infer<typeof Workers>;

export const Schedule = z.object({
  queue: QueueId,
  id: z.string().describe('The `target` of a command on it'),
  name: z.string(),
  cadence: z.string().describe('A cron pattern with its zone, or an interval'),
  nextAt: Time.nullable(),
  lastAt: Time.nullable(),
  preview: z.string().describe('The start of the payload of its jobs'),
  runs: z
    .array(
      z.object({
        at: Time,
        id: z.string(),
        by: z.string().optional().describe('Who added it with `run-schedule`'),
      }),
    )
    .describe('Its latest jobs, newest first, where they are known'),
});
export type Schedule = z.infer<typeof Schedule>;

export const Schedules = z.object({ schedules: z.array(Schedule).describe('Soonest first'), gaps: Gaps });
export type Schedules = z.infer<typeof Schedules>;

export const LogsQuery = z.strictObject({
  id: JobId,
  from: filter(z.coerce.number().int().min(0)).describe('A line’s index'),
});

export const Logs = z.object({ lines: z.array(z.string()), total: Count, next: Count.nullable() });
export type Logs = z.infer<typeof Logs>;

export const Revealed = Detail.extend({ log: Logs.optional().describe('The page that `logFrom` asked for') });
export type Revealed = z.infer<typeof Revealed>;

export const FlowQuery = z.strictObject({ id: JobId, cursor: filter(Cursor) });

export const FlowNode = z.object({
  queue: QueueId.nullable().describe(
    'Null, with no id or name, for a job in a queue that is hidden or unknown',
  ),
  id: z.string(),
  name: z.string(),
  state: z.string().describe('A native state, or `missing`'),
  blocks: z.enum(['failed', 'unfinished']).nullable().describe('Why its parent cannot go on'),
  children: Count,
});
export type FlowNode = z.infer<typeof FlowNode>;

/** One job's place in a flow. A tree is read by asking for each node that is opened. */
export const Flow = z.object({
  ancestors: z.array(FlowNode).describe('The root first'),
  job: FlowNode,
  children: z.array(FlowNode).describe('One page, with those that block it first'),
  nextCursor: Cursor.nullable(),
});
export type Flow = z.infer<typeof Flow>;

export const GroupsQuery = z.strictObject({
  after: filter(z.string().max(2000)).describe('The last name of the page before'),
});

export const Groups = z.object({
  groups: z.array(z.object({ name: z.string(), size: Count })),
  more: z.boolean(),
});
export type Groups = z.infer<typeof Groups>;

export const Statistics = z.object({
  facts: z.array(z.object({ label: z.string(), value: z.string() })).describe('Such as its rate limit'),
  daily: z
    .object({
      shared: z.boolean().describe('The figures are those of all the backend’s queues together'),
      days: z
        .array(z.object({ date: z.string(), processed: Count, failed: Count }))
        .describe('The last 30 UTC days, oldest first. `processed` includes `failed`.'),
    })
    .nullable(),
});
export type Statistics = z.infer<typeof Statistics>;
