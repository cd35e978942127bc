import { crc32 } from 'node:zlib';
import {
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  type RawNode,
  type ValueNode,
} from 'kysely';
import { DatabaseError, type Pool, type PoolClient } from 'pg';
import { pickForm } from '../sql/dialects.ts';
import { POSTGRES_SCHEMA, type Schema } from '../sql/schema.ts';
import { DatabaseUnavailable, explain } from './errors.ts';
import { toParameter } from './values.ts';

/** Keeps our advisory locks apart from those of an application in the same database. */
const LOCK_CLASS = 0x51494e53;
/** A process that stands still for this long in a transaction loses its connection, and so its lock. */
const STALL_SECONDS = 5;
const LOCK_WAIT_SECONDS = 8;

/** PostgreSQL's own timeout misses a process that froze halfway through sending a statement. */
const END_STALLED_HOLDERS = `
  select pg_terminate_backend(pid) from pg_locks join pg_stat_activity using (pid)
  where locktype = 'advisory' and granted and classid = ${LOCK_CLASS} and datname = current_database()
    and wait_event_type = 'Client' and query_start < clock_timestamp() - interval '${STALL_SECONDS} s'`;

type Locking = Pick<Schema, 'name' | 'synchronous'>;

/** Nothing is set for the session, so a pooler may hand the connection to somebody else. */
const toBegin = ({ name, synchronous }: Locking) => `
  begin isolation level read committed;
  set local idle_in_transaction_session_timeout = '${STALL_SECONDS}s';
  set local lock_timeout = '${LOCK_WAIT_SECONDS}s';
  ${synchronous === 'NORMAL' ? 'set local synchronous_commit = off;' : ''}
  select pg_advisory_xact_lock(${LOCK_CLASS}, ${crc32(name) >>> 1})`;

class Connection implements DatabaseConnection {
  readonly #client: PoolClient;
  #isBroken = false;

  constructor(client: PoolClient) {
    this.#client = client;
  }

  async executeQuery<Row>(query: {
    sql: string;
    parameters?: readonly unknown[];
  }): Promise<QueryResult<Row>> {
    try {
      const { rows, rowCount } = await this.#client.query(query.sql, query.parameters?.map(toParameter));
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (cause) {
      if (cause instanceof DatabaseError && cause.code === '55P03')
        await this.#client.query(`rollback; ${END_STALLED_HOLDERS}`).catch(() => {});
      const error = explain(cause);
      this.#isBroken ||= error instanceof DatabaseUnavailable;
      throw error;
    }
  }

  async run(sql: string): Promise<void> {
    await this.executeQuery({ sql });
  }

  streamQuery(): never {
    throw new Error('Stores read a page at a time');
  }

  /** A broken one is closed instead, which also ends its transaction. */
  async rollBack(): Promise<void> {
    if (!this.#isBroken) await this.run('rollback').catch(() => (this.#isBroken = true));
  }

  release(): void {
    this.#client.release(this.#isBroken);
  }
}

class Compiler extends PostgresQueryCompiler {
  protected override visitRaw(node: RawNode): void {
    const form = pickForm(node, 'postgres');
    return form ? this.visitNode(form) : super.visitRaw(node);
  }

  /** A time can be a fraction, or endless, and would be refused as the whole number that its column is. */
  protected override visitValue(node: ValueNode): void {
    super.visitValue(node);
    if (typeof node.value === 'number' && !Number.isSafeInteger(node.value)) this.append('::float8');
  }
}

/** As in SQLite, a transaction holds its store's lock against all other processes. `prepare` comes before each use. */
export function createQueryBuilder<Tables>(
  pool: Pool,
  locking: Locking,
  prepare?: () => Promise<void>,
): Kysely<Tables> {
  const driver: Driver = {
    async init() {},
    async acquireConnection() {
      await prepare?.();
      try {
        return new Connection(await pool.connect());
      } catch (error) {
        throw explain(error);
      }
    },
    beginTransaction: (each: Connection) => each.run(toBegin(locking)),
    commitTransaction: (each: Connection) => each.run('commit'),
    rollbackTransaction: (each: Connection) => each.rollBack(),
    releaseConnection: async (each: Connection) => each.release(),
    async destroy() {},
  };
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createQueryCompiler: () => new Compiler(),
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  }).withSchema(POSTGRES_SCHEMA);
}
