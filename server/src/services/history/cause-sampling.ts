import type { ScannedJob } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import type { Snapshot } from '@queue-inspector/shared/contracts';
import { Census } from '../causes/census.ts';
import type { QueueRegistry } from '../queues/registry.ts';
import type { KnownQueue } from '../queues/connection.ts';
import { MINUTE } from '../../lib/time.ts';
import type { Recorder } from './recorder.ts';

const REST_MS = 2 * MINUTE;
const JOBS_PER_STATE = 200;
const MOST_SLICES = 20;

/** The causes of a failing queue's first few failures in each state, at a cost that does not grow with it. */
async function sampleCauses({ reader, address, label }: KnownQueue): Promise<Census> {
  const census = new Census();
  for (const { name: state, failures } of backends[label.backend].states.filter((each) => each.failures)) {
    let [read, slices] = [0, 0];
    const request = { state, payloads: false, willShow: ({ error }: ScannedJob) => census.willShow(error) };
    for await (const { jobs } of reader.scan([address], request)) {
      for (const job of jobs.slice(0, JOBS_PER_STATE - read))
        if (job.error || failures === 'all') census.add(job, label.id, state);
      if ((read += jobs.length) >= JOBS_PER_STATE || ++slices === MOST_SLICES) break;
    }
  }
  return census;
}

/** Records why queues are failing while they are, since the jobs may be gone by the post-mortem. */
export function createCauseSampler(
  registry: QueueRegistry,
  recorder: Recorder,
): (snapshot: Snapshot) => Promise<void> {
  const lastSampledAt = new WeakMap<KnownQueue, number>();
  let isBusy = false;

  return async ({ queues, sampledAt }) => {
    if (isBusy) return;
    isBusy = true;
    try {
      for (const { id } of queues.filter(({ verdict }) => verdict.kind === 'failing')) {
        const queue = registry.known(id);
        if (!queue || sampledAt - (lastSampledAt.get(queue) ?? 0) < REST_MS) continue;
        lastSampledAt.set(queue, sampledAt);
        await recorder.recordCauses(queue.label, (await sampleCauses(queue)).causes, false);
      }
    } finally {
      isBusy = false;
    }
  };
}
