import pLimit from 'p-limit';
import { z } from 'zod';
import type { RunningJob, Workers, Worker } from '../../contracts/index.ts';
import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { readPipelined } from '../redis/pipelined-read.ts';
import { Script } from '../redis/script.ts';
import { sliceReply, type Start } from '../redis/walk.ts';
import { clip } from '../common/text.ts';
import { metaKey, toStateKey } from './keys.ts';
import type { WorkerClient, WorkerFinder } from './worker-clients.ts';

const RUNNING_PER_QUEUE = 1000;
const COUNTS_AT_ONCE = 500;

const active = new Script(
  'bullmq/running',
  sliceReply(
    z.object({
      id: z.string(),
      name: z.string().default('').transform(clip),
      startedAt: z.number().nullable().default(null),
      worker: z.string().nullable().default(null),
      orphan: z.boolean(),
    }),
  ),
);

function toWorker(queue: QueueAddress, { address, ownName, since }: WorkerClient): Worker {
  return {
    id: address,
    name: address,
    status: 'running',
    startedAt: since,
    concurrency: null,
    queues: [queue.identity],
    tags: ownName ? [ownName] : [],
  };
}

async function readRunning(redis: RedisConnection, queue: QueueAddress) {
  const jobs = new Map<string, RunningJob>();
  let from: Start;
  let slices = 0;
  do {
    const { items, next } = await active.read(redis, metaKey(queue), { from });
    for (const job of items) jobs.set(job.id, { ...job, queue: queue.identity });
    from = next;
  } while (from && jobs.size < RUNNING_PER_QUEUE && ++slices < RUNNING_PER_QUEUE);
  return { jobs: [...jobs.values()], isCutOff: from !== undefined };
}

/** A script costs far more than a count, so only the queues that have an active job get one. */
async function readQueues(redis: RedisConnection, findWorkers: WorkerFinder, queues: QueueAddress[]) {
  const inTurn = pLimit(redis.scheduler.scriptsInFlight);
  async function read(queue: QueueAddress) {
    const size = await readPipelined(redis, (client) => client.llen(toStateKey(queue, 'active').key));
    const running =
      size === 0 ? { jobs: [], isCutOff: false } : await inTurn(() => readRunning(redis, queue));
    return { queue, clients: await findWorkers(queue), ...running };
  }
  const found = [];
  for (let from = 0; from < queues.length; from += COUNTS_AT_ONCE)
    found.push(...(await Promise.all(queues.slice(from, from + COUNTS_AT_ONCE).map(read))));
  return found;
}

export async function readWorkers(
  redis: RedisConnection,
  findWorkers: WorkerFinder,
  queues: QueueAddress[],
): Promise<Workers> {
  const { workers, running }: Omit<Workers, 'gaps'> = { workers: [], running: [] };
  const gaps = new Set<string>();
  for (const { queue, clients, jobs, isCutOff } of await readQueues(redis, findWorkers, queues)) {
    if (!clients)
      gaps.add(
        'Some workers cannot be listed: this Redis is a replica, or CLIENT LIST is refused or does not tell them from producers.',
      );
    if (isCutOff) gaps.add(`Only the ${jobs.length} longest running jobs of ${queue.name} were read.`);
    workers.push(...(clients ?? []).map((client) => toWorker(queue, client)));
    running.push(...jobs);
  }
  return { workers, running, gaps: [...gaps] };
}
