import type { Processor } from 'bullmq6';
import type { TestRedis } from '../../support/redis.ts';
import { libraries } from './libraries.ts';
import type { FlowPlan, JobPlan, Payload, QueuePlan } from './plan.ts';

export type Clients = ReturnType<typeof connect>;

/** The library's own classes for one queue, in the major that its plan names. */
export function connect({ name, prefix, major }: QueuePlan, { connection }: TestRedis) {
  const { Queue, FlowProducer, Worker } = libraries[major];
  const options = { connection, prefix };
  const queue = new Queue(name, options).on('error', ignoreOutage);
  let flows: InstanceType<typeof FlowProducer> | undefined;

  function addFlow(flow: FlowPlan) {
    flows ??= new FlowProducer(options).on('error', ignoreOutage);
    return flows.add(flow);
  }

  return {
    queue,
    addFlow,

    async add(job: JobPlan) {
      if (!job.children) return queue.add(job.name, job.data, job.opts);
      return (await addFlow({ ...job, queueName: name })).job;
    },

    startWorker(processor: Processor<Payload>, concurrency: number, workerName?: string) {
      return new Worker(name, processor, { ...options, concurrency, name: workerName }).on(
        'error',
        ignoreOutage,
      );
    },
  };
}

/** Stopping Redis to see the console react is fair play, and should not flood the terminal. */
export function ignoreOutage() {}
