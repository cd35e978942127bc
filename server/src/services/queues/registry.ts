import type { QueueAddress } from '@queue-inspector/shared/adapters';
import { InspectorError, type QueueLabel } from '@queue-inspector/shared/contracts';
import { canAccess, type Scope } from '../permissions/scope.ts';
import type { Settings } from '../../config/settings.ts';
import type { Log } from '../../lib/log.ts';
import { waitAtMost } from '../../lib/time.ts';
import { type KnownQueue, KnownConnection } from './connection.ts';

/** On a large Redis a search takes longer than a request may wait. It goes on in the background. */
const SEARCH_WAIT_MS = 700;

const describe = ({ id, connection, backend, prefix }: QueueLabel) =>
  `${id} (${[connection, backend, prefix].filter(Boolean).join(', ')})`;

/** The queues of every connection. */
export class QueueRegistry {
  readonly connections: KnownConnection[];

  constructor(settings: Settings, log: Log) {
    this.connections = settings.connections.map(
      (connection) => new KnownConnection(connection, settings, log),
    );
  }

  get queues(): KnownQueue[] {
    return this.connections.flatMap((connection) => [...connection.queues.values()]);
  }

  /** Whether a queue that is not listed can be said not to exist. */
  get isComplete(): boolean {
    return this.connections.every((connection) => connection.hasSearchedAll && !connection.searchError);
  }

  /** Why the list may lack some queues. */
  get gap(): string | undefined {
    if (this.isComplete) return undefined;
    return this.#searchError ?? 'Not every queue has been found yet.';
  }

  get #searchError(): string | undefined {
    return this.connections.find((connection) => connection.searchError)?.searchError;
  }

  async discover(connections = this.connections): Promise<void> {
    await waitAtMost(SEARCH_WAIT_MS, Promise.all(connections.map((connection) => connection.discover())));
  }

  /** For a page that is read again and again. A large Redis is left to the routine search. */
  discoverWhereQuick(): Promise<void> {
    return this.discover(this.connections.filter(({ isLarge }) => !isLarge));
  }

  known(id: string): KnownQueue | undefined {
    return this.connections.find((connection) => connection.queues.has(id))?.queues.get(id);
  }

  recall(label: QueueLabel, address: QueueAddress): KnownQueue | undefined {
    return this.connections.find(({ name }) => name === label.connection)?.recall(label, address);
  }

  /** The queue with that id, or else those with that name. */
  meantBy(idOrName: string): KnownQueue[] {
    const queue = this.known(idOrName);
    return queue ? [queue] : this.queues.filter(({ label }) => label.name === idOrName);
  }

  /** By its id, or by a name that no other queue has. One outside the scope is treated as not existing. */
  async get(idOrName: string, scope: Scope): Promise<KnownQueue> {
    const candidates = () => this.meantBy(idOrName).filter(({ label }) => canAccess(scope, label));
    if (candidates().length === 0 || !(this.known(idOrName) || this.isComplete)) await this.discover();

    const [queue, ...others] = candidates();
    if (queue && others.length > 0) {
      const choices = [queue, ...others].map(({ label }) => describe(label)).join('; ');
      throw new InspectorError(
        'conflict',
        `Several queues have that name. Give one of their ids: ${choices}.`,
      );
    }
    if (queue && (queue.label.id === idOrName || this.isComplete)) return queue;
    if (queue)
      throw new InspectorError(
        'redis_unavailable',
        `Not every queue could be listed, so another may have that name. If you mean this one, give its id: ${describe(queue.label)}.`,
      );
    if (this.isComplete)
      throw new InspectorError('queue_not_found', 'There is no such queue. It may have been obliterated.');
    throw new InspectorError(
      'redis_unavailable',
      this.#searchError ?? 'Still looking for queues. Try again in a moment.',
    );
  }

  close(): void {
    for (const connection of this.connections) connection.redis.close();
  }
}
