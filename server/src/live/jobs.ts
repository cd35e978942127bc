import { backends, stateOf, type StateDescriptor } from '@queue-inspector/shared/backends';
import { type Detail, InspectorError, type JobPage, type Matches } from '@queue-inspector/shared/contracts';
import { failureOf } from '../failures.ts';
import type { Log } from '../log.ts';
import { waitAtMost } from '../time.ts';
import type { Catalog } from './catalog.ts';
import type { KnownQueue } from './source.ts';

const FIND_WAIT_MS = 2100;
/** A job's row may be large, and Redis runs whatever arrives together without a break. */
const QUEUES_AT_ONCE = 20;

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
  readonly #log: Log;

  constructor(catalog: Catalog, log: Log) {
    this.#catalog = catalog;
    this.#log = log;
  }

  async page(queueId: string, query: { state: string; cursor?: string; limit: number }): Promise<JobPage> {
    const queue = await this.#catalog.get(queueId);
    return queue.reader.page(queue.address, requireState(queue, query.state).name, query.cursor, query.limit);
  }

  async detail(queueId: string, id: string): Promise<Detail> {
    const { reader, address } = await this.#catalog.get(queueId);
    const detail = await reader.detail(address, id);
    if (detail) return detail;
    throw new InspectorError(
      'job_not_found',
      'This queue has no job with that id. It may have been removed.',
    );
  }

  async find(id: string): Promise<Matches> {
    await this.#catalog.discover();
    const queues = this.#catalog.queues;
    const pending = [...queues];
    const matches: Matches['matches'] = [];
    let searched = 0;

    const searchPending = async () => {
      for (let queue = pending.pop(); queue; queue = pending.pop()) {
        try {
          const job = await queue.reader.find(queue.address, id);
          if (job) matches.push({ queue: queue.label, job });
          searched += 1;
        } catch (error) {
          failureOf(error, this.#log);
        }
      }
    };
    await waitAtMost(FIND_WAIT_MS, Promise.all(Array.from({ length: QUEUES_AT_ONCE }, searchPending)));
    pending.length = 0;

    return {
      matches: matches.toSorted((a, b) => a.queue.name.localeCompare(b.queue.name)),
      complete: this.#catalog.isComplete && searched === queues.length,
    };
  }
}
