// The producers and workers that keep a queue moving while the demo runs.
import { setTimeout as sleep } from 'node:timers/promises';
import { roughly, times } from '../random.ts';
import { type Clients, ignoreOutage } from './clients.ts';
import type { QueuePlan } from './plan.ts';

/** Producers hold off at this many unfinished jobs, so that no queue grows without end. */
const MAX_BACKLOG = 20_000;

export function startWorkers({ workers, incidents = [] }: QueuePlan, clients: Clients): void {
  if (!workers) return;
  times(workers.count, () =>
    clients.startWorker(async ({ data }) => {
      const incident = incidents.find(({ stillStrikes }) => stillStrikes?.(data));
      if (incident) throw incident.error();
      const tookMs = roughly(workers.jobMs);
      await sleep(tookMs);
      return { tookMs };
    }, workers.concurrency),
  );
}

export async function produceForever({ everyMs, job }: QueuePlan, clients: Clients): Promise<void> {
  if (!everyMs) return;
  const produce = async () => {
    if ((await clients.queue.count()) < MAX_BACKLOG) await clients.add(job());
  };
  while (true) {
    await sleep(roughly(everyMs));
    await produce().catch(ignoreOutage);
  }
}
