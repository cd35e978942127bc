import type { BackendName } from '../backends/index.ts';
import type { AdapterFactory, Reader } from './adapter.ts';
import { createAsynqReader } from './asynq/reader.ts';
import { createBullmqReader } from './bullmq/reader.ts';
import { createSidekiqReader } from './sidekiq/reader.ts';

export type * from './adapter.ts';
export type * from './tracking.ts';
export type { Endpoint } from './redis/clients.ts';
export { canListClients, readServerFacts } from './redis/facts.ts';
export { UncertainWrite } from './redis/errors.ts';
export { RedisLink } from './redis/link.ts';
export { Pacer } from './redis/pacer.ts';
export { keyScanner } from './redis/scan.ts';
export { Allowance } from './runs/allowance.ts';
export { unseenRuns } from './runs/meter.ts';
export { clip, encodePayload, tryParseJson } from './text.ts';
export { decodeCursor, decodeRef, encodeToken } from './tokens.ts';

export const readers: Record<BackendName, AdapterFactory<Reader>> = {
  bullmq: createBullmqReader,
  asynq: createAsynqReader,
  sidekiq: createSidekiqReader,
};
