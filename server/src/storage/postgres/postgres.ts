import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { Client, Pool, type PoolConfig } from 'pg';
import { SECOND, waitAtMost } from '../../lib/time.ts';
import { type Notification, Notifications } from '../sql/notifications.ts';
import { POSTGRES_SCHEMA, type Schema } from '../sql/schema.ts';
import { type FormatTables, inspect, migrate } from './migrations.ts';
import { createQueryBuilder } from './query-builder.ts';
import { createParsers } from './values.ts';

/** Leases have their own, so that no wait for a lock keeps one from being renewed. */
const CONNECTIONS = { stores: 8, leases: 2 };
const CHANNEL = POSTGRES_SCHEMA;

const ignore = () => {};

/** A connection that fails tells its next query, but would end the process if nobody listened. */
const createPool = (config: PoolConfig) =>
  new Pool(config).on('error', ignore).on('connect', (client) => client.on('error', ignore));

/** The connections to one database. It connects and migrates on the first query, and again after that has failed. */
export class Postgres {
  readonly notifications: Notifications;
  readonly #config: PoolConfig;
  readonly #pools: Record<keyof typeof CONNECTIONS, Pool>;
  readonly #schemas: Schema[];
  readonly #formats: Kysely<FormatTables>;
  readonly #sender = randomUUID();
  readonly #closing = new AbortController();
  #migration: Promise<void> | undefined;
  #listening: Promise<void> | undefined;

  constructor(url: string, schemas: Schema[]) {
    this.#config = {
      connectionString: url,
      fallback_application_name: 'queue-inspector',
      types: createParsers(),
      keepAlive: true,
      connectionTimeoutMillis: 10 * SECOND,
      query_timeout: 15 * SECOND,
      allowExitOnIdle: true,
    };
    this.#pools = {
      stores: createPool({ ...this.#config, max: CONNECTIONS.stores }),
      leases: createPool({ ...this.#config, max: CONNECTIONS.leases }),
    };
    this.#schemas = schemas;
    this.#formats = createQueryBuilder(this.#pools.stores, { name: 'formats', synchronous: 'FULL' });
    this.notifications = new Notifications((notification) =>
      this.#pools.stores.query('select pg_notify($1, $2)', [
        CHANNEL,
        JSON.stringify([this.#sender, notification]),
      ]),
    );
  }

  connect<Tables>(store: Pick<Schema, 'name' | 'synchronous'>): Kysely<Tables> {
    const pool = this.#pools[store.name === 'leases' ? 'leases' : 'stores'];
    return createQueryBuilder(pool, store, () => this.migrate());
  }

  /** Creates nothing. */
  async hasTables(): Promise<boolean> {
    return (await inspect(this.#formats)).hasTables === true;
  }

  migrate(): Promise<void> {
    return (this.#migration ??= migrate(this.#formats, this.#schemas).catch((error: unknown) => {
      this.#migration = undefined;
      throw error;
    }));
  }

  /** Has `notifications` emit what others send, until it is closed. */
  listen(): void {
    this.#listening ??= this.#keepListening(this.#closing.signal);
  }

  async close(): Promise<void> {
    if (this.#closing.signal.aborted) return;
    this.#closing.abort();
    const pools = Object.values(this.#pools).map((pool) => pool.end());
    await waitAtMost(2 * SECOND, Promise.all([this.#listening, ...pools]));
  }

  async #keepListening(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await this.#listenOnce(signal).catch(ignore);
      await delay(SECOND, undefined, { signal, ref: false }).catch(ignore);
    }
  }

  async #listenOnce(signal: AbortSignal): Promise<void> {
    const client = new Client(this.#config).on('error', ignore).on('notification', ({ payload = '' }) => {
      try {
        const [sender, [topic, ...message]]: [string, Notification] = JSON.parse(payload);
        if (sender !== this.#sender) this.notifications.emit(topic, ...message);
      } catch {
        // Anybody in the database may use the channel.
      }
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      await once(client, 'end', { signal });
    } finally {
      await client.end();
    }
  }
}
