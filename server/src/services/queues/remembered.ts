import type { Settings } from '../../config/settings.ts';
import type { ConnectionStore } from '../../storage/history/connection-store.ts';
import type { KnownConnection } from './connection.ts';

/** Keeps the list of each connection's queues, so that a restart need not wait for a search of every key. */
export class RememberedQueues {
  readonly #store: ConnectionStore;
  readonly #connections: KnownConnection[];
  /** What the queues were found with. Under other settings, some may be meant to stay hidden. */
  readonly #search: string;
  readonly #saved = new Map<KnownConnection, string>();

  constructor(store: ConnectionStore, connections: KnownConnection[], { backends, adapters }: Settings) {
    this.#store = store;
    this.#connections = connections;
    this.#search = JSON.stringify([backends, adapters.prefixes]);
  }

  /** A queue that has gone meanwhile is dropped by its first sample. */
  async restore(): Promise<void> {
    for (const connection of this.#connections) {
      const stored = await this.#store.find(connection.name);
      if (stored?.address === connection.redis.address && stored.search === this.#search)
        connection.restore(stored.queues);
    }
  }

  /** The process that records a connection saves it. Any other learns whether it means the same Redis by that name. */
  async keep(isRecorded: (connection: KnownConnection) => boolean): Promise<void> {
    for (const connection of this.#connections)
      await (isRecorded(connection) ? this.#save(connection) : this.#noteNamesake(connection));
  }

  async #save(connection: KnownConnection): Promise<void> {
    const { name, redis, hasSearchedAll } = connection;
    connection.namesake = undefined;
    const ids = [...connection.queues.keys()].join();
    if (!hasSearchedAll || ids === this.#saved.get(connection)) return;
    const queues = [...connection.queues.values()].map(({ label, address }) => ({
      backend: label.backend,
      ...address,
    }));
    await this.#store.save({ name, address: redis.address, search: this.#search, queues });
    this.#saved.set(connection, ids);
  }

  async #noteNamesake(connection: KnownConnection): Promise<void> {
    const recorded = await this.#store.findAddress(connection.name);
    connection.namesake = recorded === connection.redis.address ? undefined : recorded;
    this.#saved.delete(connection);
  }
}
