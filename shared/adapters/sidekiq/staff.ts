import type { RunningJob, Workers, Worker } from '../../contracts/index.ts';
import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { clip } from '../text.ts';
import { addressOf } from './keys.ts';
import { type Process, queuesOf, readBusyProcesses, toActiveJob } from './processes.ts';
import { nameOf } from './rows.ts';

function toWorker(prefix: string, process: Process): Worker {
  const { identity, info, quiet, stopping, pools } = process;
  const threads = pools.reduce((sum, pool) => sum + pool.threads, 0);
  const tags = [
    info.tag,
    ...info.labels,
    info.version && `Sidekiq ${info.version}`,
    info.embedded && 'embedded',
  ];
  return {
    id: identity,
    name: info.hostname && info.pid ? `${info.hostname}:${info.pid}` : identity,
    status: stopping ? 'stopping' : quiet ? 'quiet' : 'running',
    startedAt: info.started_at,
    concurrency: threads || null,
    queues: queuesOf(process).map((queue) => addressOf(prefix, queue).identity),
    tags: tags.flatMap((tag) => (tag ? clip(tag) : [])),
  };
}

function runningIn(prefix: string, { identity, work }: Process): RunningJob[] {
  return work.map(toActiveJob).map(({ id, queue, job = {}, startedAt }) => ({
    queue: addressOf(prefix, queue).identity,
    id,
    name: clip(nameOf(job)),
    startedAt,
    worker: identity,
    // A crashed process takes its list of jobs with it.
    orphan: false,
  }));
}

export async function readStaff(redis: RedisConnection, queues: QueueAddress[]): Promise<Workers> {
  const staff: Workers = { workers: [], running: [], gaps: [] };
  for (const prefix of new Set(queues.map((queue) => queue.prefix))) {
    for (const process of await readBusyProcesses(redis, prefix)) {
      staff.workers.push(toWorker(prefix, process));
      staff.running.push(...runningIn(prefix, process));
    }
  }
  return staff;
}
