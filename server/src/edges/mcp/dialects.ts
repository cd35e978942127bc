import type { BackendName } from '@queue-inspector/shared/backends';

/** How the tools speak of one backend. Agents depend on all of this, so it may be added to and not changed. */
export interface Dialect {
  /** The states that `queue_stats` always lists. Any other is listed when it has jobs. */
  states: string[];
  /** The states that `list_jobs` reads in the opposite order to the console. */
  reversed: string[];
  /** The states that `retry_job` accepts. */
  retried: string[];
  /** The `timestamps` that are present even when they are null. */
  timestamps: string[];
  /** Times that the console shows and `get_job` does not. */
  omitted?: string[];
  /** States that `get_job` reports under another name. */
  renamed?: Record<string, string>;
}

export const dialects: Record<BackendName, Dialect> = {
  asynq: {
    states: ['pending', 'active', 'scheduled', 'retry', 'archived', 'completed'],
    reversed: ['pending', 'active', 'archived', 'completed'],
    retried: ['scheduled', 'retry', 'archived', 'completed', 'aggregating'],
    timestamps: ['enqueuedAt', 'lastFailedAt', 'completedAt', 'deadline'],
    omitted: ['groupedAt', 'archivedAt', 'expiresAt'],
  },
  bullmq: {
    states: [
      'waiting',
      'active',
      'delayed',
      'prioritized',
      'waiting-children',
      'paused',
      'completed',
      'failed',
    ],
    reversed: ['waiting', 'active', 'paused'],
    retried: ['failed', 'completed'],
    timestamps: ['enqueuedAt', 'processedAt', 'finishedAt'],
    renamed: { paused: 'waiting' },
  },
  sidekiq: {
    states: ['enqueued', 'scheduled', 'retry', 'dead'],
    reversed: ['enqueued'],
    retried: ['retry', 'dead'],
    timestamps: ['createdAt', 'enqueuedAt', 'failedAt', 'retriedAt'],
  },
};
