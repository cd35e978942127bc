import { backends, type StateDescriptor } from '@queue-inspector/shared/backends';
import {
  InspectorError,
  type Queue,
  type QueueLabel,
  type ScanRequest,
} from '@queue-inspector/shared/contracts';
import { type Scope, sees } from '../access/scope.ts';
import type { Catalog } from '../live/catalog.ts';
import { requireState } from '../live/jobs.ts';
import type { Sampler } from '../live/sampler.ts';
import type { KnownQueue } from '../live/source.ts';
import { waitAtMost } from '../time.ts';

/** Leaves time to answer when Redis does not. Without a sample, no state is passed over as empty. */
const SAMPLE_WAIT_MS = 1400;

/** One state of some queues that share a reader. */
export interface Leg {
  state: StateDescriptor;
  queues: [KnownQueue, ...KnownQueue[]];
}

export interface Plan {
  legs: Leg[];
  /** Every queue that was asked about, even one with nothing to walk. */
  covers: QueueLabel[];
  /** How many jobs the legs hold, as far as is known. */
  total: number;
  /** Why the legs may not cover all that was asked for. */
  gap?: string;
}

async function queuesOf(
  { queue, state }: ScanRequest,
  catalog: Catalog,
  scope: Scope,
): Promise<KnownQueue[]> {
  if (queue !== undefined) {
    const known = await catalog.get(queue, scope);
    if (state !== undefined) requireState(known, state);
    return [known];
  }
  const names = new Set(Object.values(backends).flatMap(({ states }) => states.map(({ name }) => name)));
  if (state !== undefined && !names.has(state))
    throw new InspectorError(
      'invalid_state',
      `No backend has such a state. The states are ${[...names].join(', ')}.`,
    );
  await catalog.discover();
  return catalog.queues.filter(({ label }) => sees(scope, label));
}

const isBeingCounted = ({ tally }: Queue, state: string) => tally?.states.includes(state) ?? false;

/** Which states of which queues a scan has to walk, failures first. */
export async function planScan(
  request: ScanRequest,
  catalog: Catalog,
  sampler: Sampler,
  scope: Scope,
): Promise<Plan> {
  const queues = await queuesOf(request, catalog, scope);
  sampler.noteChange(request.queue === undefined ? [] : [request.queue]);
  const samples = new Map<string, Queue>();
  const sampling = sampler.current().then((snapshot) => {
    for (const queue of snapshot.queues) samples.set(queue.id, queue);
  });
  await waitAtMost(SAMPLE_WAIT_MS, sampling);
  const plan: Plan = { legs: [], covers: queues.map(({ label }) => label), total: 0 };
  if (request.queue === undefined) plan.gap = catalog.gap;

  for (const queue of queues) {
    const sample = samples.get(queue.label.id);
    for (const state of backends[queue.label.backend].states) {
      if (state.name !== (request.state ?? state.name) || (request.failing && !state.failures)) continue;
      const count = sample?.states[state.name];
      if (sample && !sample.stale && !isBeingCounted(sample, state.name)) {
        if (count === undefined) plan.gap = `The ${state.name} jobs of ${queue.label.name} cannot be read.`;
        if (!count) continue;
      }
      plan.total += count ?? 0;
      const leg = plan.legs.find((each) => each.state === state && each.queues[0].reader === queue.reader);
      if (leg) leg.queues.push(queue);
      else plan.legs.push({ state, queues: [queue] });
    }
  }
  plan.legs.sort((a, b) => Number(b.state.failures === 'all') - Number(a.state.failures === 'all'));
  return plan;
}
