import type { BackendDescriptor } from './descriptor.ts';

export const bullmq: BackendDescriptor = {
  name: 'bullmq',
  label: 'BullMQ',
  states: [
    {
      name: 'waiting',
      label: 'Waiting',
      order: 'next to run first',
      actions: ['remove', 'clean'],
      drain: 'always',
    },
    {
      name: 'active',
      label: 'Active',
      order: 'longest running first',
      actions: ['remove'],
      notes: { remove: 'Only jobs whose worker has died can be removed. Running jobs are skipped.' },
    },
    {
      name: 'delayed',
      label: 'Delayed',
      order: 'soonest due first',
      actions: ['retry', 'remove', 'clean'],
      drain: 'with-delayed',
      failures: 'some',
      notes: {
        retry: 'They join the queue now instead of waiting out their delay.',
        clean: 'Age counts from when a job was added or last ran, not from when it is due.',
      },
    },
    {
      name: 'failed',
      label: 'Failed',
      order: 'newest first',
      newestFirst: true,
      actions: ['retry', 'remove', 'clean'],
      failures: 'all',
      notes: { retry: 'They join the back of the queue and keep their attempt count and stack traces.' },
    },
    {
      name: 'completed',
      label: 'Completed',
      order: 'newest first',
      newestFirst: true,
      actions: ['remove', 'clean'],
      agentActions: ['retry'],
    },
    {
      name: 'paused',
      label: 'Paused',
      order: 'next to run first',
      actions: ['remove', 'clean'],
      drain: 'always',
    },
    {
      name: 'prioritized',
      label: 'Prioritized',
      order: 'most urgent first',
      actions: ['remove', 'clean'],
      drain: 'always',
    },
    {
      name: 'waiting-children',
      label: 'Waiting for children',
      order: 'longest waiting first',
      actions: ['remove'],
      callout: { label: 'waiting for children', trouble: false },
      notes: { remove: 'A parent that still has unfinished children is skipped.' },
    },
  ],
  counters: {
    waiting: ['waiting', 'prioritized'],
    active: ['active'],
    delayed: ['delayed'],
    failed: ['failed'],
    completed: ['completed'],
    paused: ['paused', 'waiting', 'prioritized'],
  },
  unavailable: {},
  notes: {
    pause:
      'Workers finish the jobs they hold and take no new ones. Producers keep adding, so the backlog grows.',
    resume: 'Workers start taking jobs again, oldest first.',
    drain: 'Deletes the jobs that are waiting to run. Running, failed and completed jobs stay.',
    obliterate:
      'Deletes every job in every state, the schedulers and the queue’s settings. It is refused while a worker is running a job. A producer that adds a job afterwards creates the queue anew.',
  },
  goneMeans:
    'They completed and removeOnComplete discarded them, unless removeOnFail or someone else removed them.',
  unseenForMs: 0,
  concurrencyNote:
    'BullMQ does not store a worker’s concurrency. Set a queue-wide cap in your app, or give the figure in the config file.',
};
