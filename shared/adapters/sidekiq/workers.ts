import type { RunningJob, Workers, Worker } from '../../contracts/index.ts';
import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { clip } from '../common/text.ts';
import { toAddress } from './keys.ts';
import { type Process, listQueues, readBusyProcesses, toActiveJob } from './processes.ts';
import { findJobName } from './rows.ts';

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
    queues: listQueues(process).map((queue) => toAddress(prefix, queue).identity),
    tags: tags.flatMap((tag) => (tag ? clip(tag) : [])),
  };
}

function runningIn(prefix: string, { identity, work }: Process): RunningJob[] {
  return work.map(toActiveJob).map(({ id, queue, job = {}, startedAt }) => ({
    queue: toAddress(prefix, queue).identity,
    id,
    name: clip(findJobName(job)),
    startedAt,
    worker: identity,
    // A crashed process takes its list of jobs with it.
    orphan: false,
  }));
}

export async function readWorkers(redis: RedisConnection, queues: QueueAddress[]): Promise<Workers> {
  const found: Workers = { workers: [], running: [], gaps: [] };
  for (const prefix of new Set(queues.map((queue) => queue.prefix))) {
    for (const process of await readBusyProcesses(redis, prefix)) {
      found.workers.push(toWorker(prefix, process));
      found.running.push(...runningIn(prefix, process));
    }
  }
  return found;
}
