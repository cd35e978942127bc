import { bullmq } from './bullmq.ts';
import type { BackendDescriptor, BackendName } from './descriptor.ts';

export * from './descriptor.ts';

export const backends: Record<BackendName, BackendDescriptor> = { bullmq };
