import { z } from 'zod';
import { HistoryQuery } from './history.ts';
import { limits } from './limits.ts';
import { QueueLabel } from './queues.ts';

const QueueIds = z
  .array(z.string().min(1).max(200))
  .min(1, 'must name at least one queue, by its id')
  .max(limits.queuesPerReport, `takes at most ${limits.queuesPerReport} queues for a report`);

export const ReportQuery = HistoryQuery.extend({
  queue: z
    .preprocess((ids) => [...new Set([ids ?? []].flat())], QueueIds)
    .describe('Repeat it for each queue'),
  format: z.enum(['html', 'md']).default('html'),
});
export type ReportQuery = z.infer<typeof ReportQuery>;

export const ReportQueues = z.object({ queues: z.array(QueueLabel) });
export type ReportQueues = z.infer<typeof ReportQueues>;
