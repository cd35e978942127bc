import type { QueueAddress } from '@queue-inspector/shared/adapters';
import { InspectorError, type QueueLabel } from '@queue-inspector/shared/contracts';
import { everyQueue, sees } from '../access/scope.ts';
import type { Settings } from '../config/settings.ts';
import type { Log } from '../log.ts';
import { waitAtMost } from '../time.ts';
import { type KnownQueue, Source } from './source.ts';

/** On a large Redis a search takes longer than a request may wait. It goes on in the background. */
const SEARCH_WAIT_MS = 700;

/** The queues of every connection. */
export class Catalog {
  readonly sources: Source[];

  constructor(settings: Settings, log: Log) {
    this.sources = settings.connections.map((connection) => new Source(connection, settings, log));
  }

  get queues(): KnownQueue[] {
    return this.sources.flatMap((source) => [...source.queues.values()]);
  }

  /** Whether a queue that is not listed can be said not to exist. */
  get isComplete(): boolean {
    return this.sources.every((source) => source.hasSearchedAll && !source.searchError);
  }

  /** Why the list may lack some queues. */
  get gap(): string | undefined {
    if (this.isComplete) return undefined;
    return this.#searchError ?? 'Not every queue has been found yet.';
  }

  get #searchError(): string | undefined {
    return this.sources.find((source) => source.searchError)?.searchError;
  }

  async discover(): Promise<void> {
    await waitAtMost(SEARCH_WAIT_MS, Promise.all(this.sources.map((source) => source.discover())));
  }

  known(id: string): KnownQueue | undefined {
    return this.sources.find((source) => source.queues.has(id))?.queues.get(id);
  }

  recall(label: QueueLabel, address: QueueAddress): KnownQueue | undefined {
    return this.sources.find(({ name }) => name === label.connection)?.recall(label, address);
  }

  /** A queue outside the scope is treated as one that does not exist. */
  async get(id: string, scope = everyQueue): Promise<KnownQueue> {
    if (!this.known(id) || !sees(scope, this.known(id)?.label)) await this.discover();
    const queue = this.known(id);
    if (queue && sees(scope, queue.label)) return queue;
    if (this.isComplete) {
      const hint = this.queues.some(({ label }) => label.name === id && sees(scope, label))
        ? 'That is a queue’s name; /api/v1/queues gives its id.'
        : 'It may have been obliterated.';
      throw new InspectorError('queue_not_found', `There is no queue with that id. ${hint}`);
    }
    throw new InspectorError(
      'redis_unavailable',
      this.#searchError ?? 'Still looking for queues. Try again in a moment.',
    );
  }

  close(): void {
    for (const source of this.sources) source.link.close();
  }
}
