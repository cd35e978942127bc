import { z } from 'zod';
import { limits } from './limits.ts';
import { Count, Cursor, JobId, PageLimit, Time } from './primitives.ts';
import { QueueLabel } from './queues.ts';

export const Row = z.object({
  id: z.string(),
  ref: z.string().describe('Pins this occurrence: it no longer matches once the job has run again'),
  name: z.string(),
  state: z.string().describe('A native state, or `unknown` for a job that is in none'),
  attempts: z.number().nullable(),
  maxAttempts: z.number().nullable(),
  enqueuedAt: Time.nullable(),
  runAt: Time.nullable().describe('Null unless it is due later'),
  finishedAt: Time.nullable(),
  error: z.string().nullable(),
  stackLine: z.string().nullable().describe('The top frame of the latest stack trace'),
  preview: z.string(),
  payloadBytes: Count,
  problem: z
    .enum(['data-missing', 'unreadable', 'too-large'])
    .nullable()
    .describe('The id has no job behind it, the payload cannot be decoded, or it is too large to send here'),
});
export type Row = z.infer<typeof Row>;

export const Detail = Row.extend({
  payload: z.string().describe('Exactly as stored'),
  payloadEncoding: z.enum(['utf8', 'base64']),
  stacktrace: z.array(z.string()).describe('Newest first'),
  options: z.record(z.string(), z.unknown()),
  timeline: z.array(z.object({ key: z.string(), label: z.string(), at: Time })).describe('Oldest first'),
});
export type Detail = z.infer<typeof Detail>;

export const JobsQuery = z.object({
  state: z.string(),
  cursor: Cursor.or(z.literal('')).optional(),
  limit: PageLimit.default(limits.pageSize),
});

export const JobPage = z.object({
  jobs: z.array(Row),
  cursor: Cursor.nullable().describe('Returns to this window even after newer jobs have arrived'),
  nextCursor: Cursor.nullable(),
});
export type JobPage = z.infer<typeof JobPage>;

export const JobQuery = z.object({ id: JobId });

export const Matches = z.object({
  matches: z.array(z.object({ queue: QueueLabel, job: Row })),
  complete: z.boolean().describe('False when some queue could not be searched to its end'),
});
export type Matches = z.infer<typeof Matches>;
