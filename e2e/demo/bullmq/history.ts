// Gives a queue a past. Real workers finish the jobs, and only the clock readings are rewritten.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { roughly } from '../random.ts';
import { SECOND } from '../time.ts';
import type { Clients } from './clients.ts';
import { failWith } from './handlers.ts';
import type { Batch, Incident, JobPlan, QueuePlan } from './plan.ts';

export async function addFinishedJobs(plan: QueuePlan, clients: Clients, redis: Redis): Promise<void> {
  const batches: (Batch & Partial<Incident>)[] = [plan.completed ?? [], plan.incidents ?? []].flat();
  const events = batches
    .flatMap((batch) => momentsOf(batch).map((at) => ({ ...batch, at })))
    .sort((a, b) => a.at - b.at);

  const added = (await Promise.all(events.map((event) => addJobsOf(event, plan, clients)))).flat();
  await finish(clients, new Map(added.map(({ id, error }) => [id, error])));

  const backdating = redis.pipeline();
  for (const { id, error, at } of added) {
    const processedOn = at - roughly(plan.workers?.jobMs ?? SECOND);
    const timestamp = processedOn - roughly(error ? 30 * SECOND : SECOND);
    backdating.hset(clients.queue.toKey(id), { timestamp, processedOn, finishedOn: at, delay: 0 });
    backdating.zadd(clients.queue.toKey(error ? 'failed' : 'completed'), at, id);
  }
  await backdating.exec();
}

async function addJobsOf(
  { job, error, flowAround, at }: Partial<Incident> & { at: number },
  plan: QueuePlan,
  clients: Clients,
) {
  const struck = withOptions((job ?? plan.job)(), { delay: 0 });
  const added = flowAround
    ? ((await clients.addFlow(flowAround(struck))).children ?? []).map((child) => child.job)
    : [await clients.add(struck)];
  return added.map(({ id = '' }, index) => ({ id, error: index === 0 ? error : undefined, at }));
}

export async function addBacklog({ backlog, job }: QueuePlan, clients: Clients): Promise<void> {
  if (!backlog) return;
  await Promise.all(momentsOf(backlog).map((timestamp) => clients.add(withOptions(job(), { timestamp }))));
}

/** Oldest first, and one in each step, since a lull by chance would give the queue another verdict. */
function momentsOf({ count, msAgo: [newest, oldest] }: Batch): number[] {
  const [start, stepMs] = [Date.now() - oldest, (oldest - newest) / count];
  return Array.from({ length: count }, (_, index) => Math.floor(start + (index + Math.random()) * stepMs));
}

function withOptions(job: JobPlan, opts: JobPlan['opts']): JobPlan {
  return { ...job, opts: { ...job.opts, ...opts } };
}

/** Runs every job to its end at full speed, cutting short the backoff between attempts. */
async function finish(clients: Clients, errors: Map<string, Incident['error'] | undefined>) {
  const worker = clients.startWorker(async (job) => {
    const error = errors.get(job.id ?? '');
    return error ? failWith(error(), job) : { tookMs: roughly(SECOND) };
  }, 25);
  while ((await clients.queue.getJobCountByTypes('completed', 'failed')) < errors.size) {
    await clients.queue.promoteJobs();
    await sleep(50);
  }
  await worker.close();
}
