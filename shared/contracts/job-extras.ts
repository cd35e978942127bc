import { z } from 'zod';
import { Detail } from './jobs.ts';
import { Count, Cursor, filter, JobId, QueueId } from './primitives.ts';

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
