import type { BackendName } from '../backends/index.ts';
import type { AdapterFactory, Writer } from './adapter.ts';
import { createBullmqWriter } from './bullmq/writer.ts';

export const writers: Record<BackendName, AdapterFactory<Writer>> = { bullmq: createBullmqWriter };
