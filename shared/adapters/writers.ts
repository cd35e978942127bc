import type { BackendName } from '../backends/index.ts';
import type { AdapterFactory, Writer } from './adapter.ts';
import { createAsynqWriter } from './asynq/writer.ts';
import { createBullmqWriter } from './bullmq/writer.ts';
import { createSidekiqWriter } from './sidekiq/writer.ts';

export const writers: Record<BackendName, AdapterFactory<Writer>> = {
  bullmq: createBullmqWriter,
  asynq: createAsynqWriter,
  sidekiq: createSidekiqWriter,
};
