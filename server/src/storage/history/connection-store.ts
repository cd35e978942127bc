import type { QueueAddress } from '@queue-inspector/shared/adapters';
import type { BackendName } from '@queue-inspector/shared/backends';
import type { Kysely } from 'kysely';
import type { HistoryTables } from './schema.ts';

export type FoundQueue = QueueAddress & { backend: BackendName };

export type StoredConnection = Omit<HistoryTables['connections'], 'queues'> & { queues: FoundQueue[] };

/** Each connection as its recorder last saw it. */
export class ConnectionStore {
  readonly #db: Kysely<HistoryTables>;

  constructor(db: Kysely<HistoryTables>) {
    this.#db = db;
  }

  async save(connection: StoredConnection): Promise<void> {
    const row = { ...connection, queues: JSON.stringify(connection.queues) };
    const insert = this.#db.insertInto('connections').values(row);
    await insert.onConflict((known) => known.column('name').doUpdateSet(row)).execute();
  }

  async find(name: string): Promise<StoredConnection | undefined> {
    const row = await this.#named(name).selectAll().executeTakeFirst();
    return row && { ...row, queues: JSON.parse(row.queues) };
  }

  async findAddress(name: string): Promise<string | undefined> {
    return (await this.#named(name).select('address').executeTakeFirst())?.address;
  }

  #named(name: string) {
    return this.#db.selectFrom('connections').where('name', '=', name);
  }
}
