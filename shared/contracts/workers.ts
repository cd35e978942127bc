import { z } from 'zod';
import { Count, Gaps, QueueId, Time } from './primitives.ts';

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
