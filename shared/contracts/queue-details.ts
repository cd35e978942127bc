import { z } from 'zod';
import { Count, filter } from './primitives.ts';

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
