import { asynq } from './asynq.ts';
import { bullmq } from './bullmq.ts';
import type { BackendDescriptor, BackendName } from './descriptor.ts';
import { sidekiq } from './sidekiq.ts';
import { type Action, verbs, type Wording } from './verbs.ts';

export * from './descriptor.ts';
export * from './verbs.ts';

export const backends: Record<BackendName, BackendDescriptor> = { bullmq, asynq, sidekiq };

/** A verb as the queue's backend words it. */
export const wordingOf = (action: Action, queue: { backend: BackendName } | null): Wording =>
  (queue && backends[queue.backend].wording?.[action]) ?? verbs[action];
