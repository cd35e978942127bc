import { decodeRef, type PageRequest } from '@queue-inspector/shared/adapters';
import { backends, stateOf, type StateDescriptor } from '@queue-inspector/shared/backends';
import { type Detail, InspectorError, type JobPage, type Matches } from '@queue-inspector/shared/contracts';
import type { Log } from '../log.ts';
import type { Catalog } from './catalog.ts';
import { Finder } from './finder.ts';
import type { KnownQueue } from './source.ts';

export function requireState({ label }: KnownQueue, name: string): StateDescriptor {
  const backend = backends[label.backend];
  const state = stateOf(backend, name);
  if (state) return state;
  const names = backend.states.map((known) => known.name).join(', ');
  throw new InspectorError('invalid_state', `${backend.label} has no such state. Its states are ${names}.`);
}

/** Reads jobs, whatever their backend. */
export class Jobs {
  readonly #catalog: Catalog;
  readonly #finder: Finder;

  constructor(catalog: Catalog, log: Log) {
    this.#catalog = catalog;
    this.#finder = new Finder(catalog, log);
  }

  async page(queueId: string, request: PageRequest): Promise<JobPage> {
    const queue = await this.#catalog.get(queueId);
    requireState(queue, request.state);
    return queue.reader.page(queue.address, request);
  }

  async detail(queueId: string, { id, ref }: { id: string; ref?: string }): Promise<Detail> {
    const { reader, address } = await this.#catalog.get(queueId);
    const pinned = ref === undefined ? undefined : decodeRef(ref);
    const detail = await reader.detail(address, pinned?.id === id ? pinned : { id });
    if (detail) return detail;
    throw new InspectorError(
      'job_not_found',
      'This queue has no job with that id. It may have been removed.',
    );
  }

  find(id: string): Promise<Matches> {
    return this.#finder.find(id);
  }
}
