import { asynq } from './asynq.ts';
import { bullmq } from './bullmq.ts';
import type { BackendDescriptor, BackendName } from './descriptor.ts';
import { sidekiq } from './sidekiq.ts';

export * from './descriptor.ts';
export * from './verbs.ts';

export const backends: Record<BackendName, BackendDescriptor> = { bullmq, asynq, sidekiq };
