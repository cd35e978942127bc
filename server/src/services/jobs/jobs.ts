import {
  decodeRef,
  type PageRequest,
  type QueueAddress,
  type Reader,
} from '@queue-inspector/shared/adapters';
import { backends, findState, type StateDescriptor } from '@queue-inspector/shared/backends';
import { type Detail, InspectorError, type JobPage, type Matches } from '@queue-inspector/shared/contracts';
import type { Log } from '../../lib/log.ts';
import type { QueueRegistry } from '../queues/registry.ts';
import { jobFinder } from './finder.ts';
import { listSpellings } from './job-ids.ts';
import { PageWindows } from './page-windows.ts';
import type { KnownQueue } from '../queues/connection.ts';

export function getState({ label }: KnownQueue, name: string): StateDescriptor {
  const backend = backends[label.backend];
  const state = findState(backend, name);
  if (state) return state;
  const names = backend.states.map((known) => known.name).join(', ');
  throw new InspectorError('invalid_state', `${backend.label} has no such state. Its states are ${names}.`);
}

interface Asked {
  id: string;
  ref?: string;
}

export async function readDetail(reader: Reader, address: QueueAddress, { id, ref }: Asked): Promise<Detail> {
  const pinned = ref === undefined ? undefined : decodeRef(ref);
  for (const spelling of listSpellings(id)) {
    const detail = await reader.detail(address, pinned?.id === spelling ? pinned : { id: spelling });
    if (detail) return detail;
  }
  throw new InspectorError('job_not_found', 'This queue has no job with that id. It may have been removed.');
}

/** Reads jobs, whatever their backend. */
export class Jobs {
  readonly find: (id: string) => Promise<Matches>;
  readonly #registry: QueueRegistry;
  readonly #windows = new PageWindows();

  constructor(registry: QueueRegistry, log: Log) {
    this.#registry = registry;
    this.find = jobFinder(registry, log);
  }

  async page(queueId: string, request: PageRequest): Promise<JobPage> {
    const queue = await this.#registry.get(queueId);
    getState(queue, request.state);
    return queue.scheduler.run('click', () => this.#windows.read(queue, request));
  }

  async detail(queueId: string, asked: Asked): Promise<Detail> {
    const { reader, address, scheduler } = await this.#registry.get(queueId);
    return scheduler.run('click', () => readDetail(reader, address, asked));
  }
}
