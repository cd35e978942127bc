import { z } from 'zod';
import { backendNames, counters } from '../backends/index.ts';
import { Count, Time } from './primitives.ts';

export const QueueLabel = z.object({
  id: z.string(),
  connection: z.string(),
  backend: z.enum(backendNames),
  prefix: z.string(),
  name: z.string(),
});
export type QueueLabel = z.infer<typeof QueueLabel>;

/** A queue without its figures. */
export function toQueueLabel({ id, connection, backend, prefix, name }: QueueLabel): QueueLabel {
  return { id, connection, backend, prefix, name };
}

export const Concurrency = z.object({
  value: Count,
  source: z
    .enum(['queue-cap', 'configured', 'workers'])
    .describe('A cap stored on the queue, a figure from the config file, or the sum over live workers'),
  shared: z.boolean().describe('Other queues draw on the same slots'),
});
export type Concurrency = z.infer<typeof Concurrency>;

export const RateLimit = z.object({ max: z.number(), durationMs: z.number() });
export type RateLimit = z.infer<typeof RateLimit>;

export const Verdict = z.object({
  kind: z.enum(['stuck', 'failing', 'behind', 'growing', 'draining', 'flowing', 'idle', 'paused', 'unknown']),
  text: z.string(),
});
export type Verdict = z.infer<typeof Verdict>;

export const Slowdown = z.object({
  name: z.string().describe('The job type'),
  from: Time,
  to: Time.nullable().describe('Null unless its runs have been seen to speed up again'),
  beforeMs: z.number().describe('Its median run time until then'),
  afterMs: z.number(),
});
export type Slowdown = z.infer<typeof Slowdown>;

export const Mute = z.object({ until: Time, reason: z.string(), by: z.string(), at: Time });
export type Mute = z.infer<typeof Mute>;

export const Queue = QueueLabel.extend({
  paused: z.boolean(),
  counts: z
    .record(z.enum(counters), Count.nullable())
    .describe('Null where the backend has no such thing, or the figure could not be read'),
  states: z.record(z.string(), Count).describe('Native state name to count'),
  tally: z
    .object({
      states: z.array(z.string()),
      partial: z.boolean().describe('The count is still under way, so these figures mean "at least"'),
      estimates: z
        .record(z.string(), Count)
        .optional()
        .describe('Meanwhile, by state: about how many there are, from a sample'),
      countedAt: Time.describe('When the count they come from began'),
    })
    .nullable()
    .describe('Set when some states are too large to count in every sample'),
  badge: z.enum(['failed', 'waiting', 'healthy']),
  verdict: Verdict,
  normalBacklog: Count.describe('More waiting jobs than this earn the `waiting` badge'),
  mutedUntil: Time.nullable().describe('Until when no alert is sent for it'),
  mute: Mute.nullable(),
  stale: z.boolean(),
  staleSince: Time.nullable().describe('When the stale figures were read; null if fresh or never read'),
  workers: Count.nullable().describe('Null when Redis will not say'),
  concurrency: Concurrency.nullable(),
  rateLimit: RateLimit.nullable().describe('The most jobs that all its workers together start in a window'),
  rates: z
    .object({ completed: z.number().nullable(), failed: z.number().nullable() })
    .describe('Runs a second, lately. Every failed attempt counts. Null where they were not seen.'),
  sampledShare: z
    .number()
    .nullable()
    .describe('How much of that time the rates rest on: below 1 where the queue is too fast to read whole'),
  retrying: Count.nullable().describe('Jobs that have failed and wait for their next attempt'),
  topError: z.string().nullable().describe('The commonest cause among its latest failures, as a pattern'),
  discarding: z.number().nullable().describe('Failed jobs a second that its library deletes'),
  slowdown: Slowdown.nullable().describe('The job type that has lately slowed it down most'),
  newestFailureAt: Time.nullable(),
  succeededAt: Time.nullable().describe('When the latest run that was seen ended, if it succeeded'),
  oldestWaitingAt: Time.nullable(),
  oldestActiveAt: Time.nullable().describe('When the job that has run longest began'),
  library: z.string().nullable().describe('A hint at the owning library and version'),
  readOnlyReason: z.string().nullable().describe('Set when this queue is never written to'),
  warnings: z.array(z.string()),
});
export type Queue = z.infer<typeof Queue>;

export const ServerFacts = z.object({
  version: z.string(),
  masters: Count.describe('More than one in a cluster, whose figures are sums'),
  isReplica: z.boolean(),
  usedBytes: Count,
  maxBytes: Count.nullable(),
  fullest: z
    .object({ usedBytes: Count, maxBytes: Count })
    .nullable()
    .describe('Of the master that is nearest its `maxmemory`. Null if none has one.'),
  evictionPolicy: z.string(),
  evictedKeys: Count,
  clients: Count,
  databasesInUse: z.array(Count),
});
export type ServerFacts = z.infer<typeof ServerFacts>;

export const MemoryPressure = z.object({
  usedShare: z.number().describe('Of `maxBytes`, on the fullest master'),
  maxBytes: Count,
  bytesPerSecond: z.number().nullable().describe('Its growth lately. Null until that has been measured.'),
  fullInMs: Count.nullable().describe('At that growth. Null if it is not growing.'),
});
export type MemoryPressure = z.infer<typeof MemoryPressure>;

export const ConnectionStatus = z.object({
  name: z.string(),
  status: z.enum(['up', 'down']),
  address: z.string().describe('The URL without its user and password'),
  error: z.string().nullable(),
  server: ServerFacts.nullable().describe('Null where INFO is blocked, or has not been read yet'),
  memoryPressure: MemoryPressure.nullable().describe('Set from 85% of `maxmemory`'),
  clockSkewMs: z.number().describe('How far Redis’s clock is ahead of the console’s. 0 within two seconds.'),
  warnings: z.array(z.string()),
  discovering: z.boolean().describe('The first search for queues has not finished'),
  searched: z.array(z.string()).describe('Where each backend’s queues are looked for'),
});
export type ConnectionStatus = z.infer<typeof ConnectionStatus>;

export const Snapshot = z.object({
  sampledAt: Time,
  connections: z.array(ConnectionStatus),
  queues: z.array(Queue),
});
export type Snapshot = z.infer<typeof Snapshot>;

/** Sent after every sample, even an uneventful one, so silence means the stream is dead. */
export const Delta = z.object({
  sampledAt: Time,
  connections: z.array(ConnectionStatus).optional().describe('Present when any of them changed'),
  queues: z.array(Queue).describe('New and changed queues, whole'),
  removed: z.array(z.string()).describe('Ids of queues that are gone'),
});
export type Delta = z.infer<typeof Delta>;
