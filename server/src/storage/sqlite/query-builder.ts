import { Mutex } from 'async-mutex';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type RawNode,
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import { pickForm } from '../sql/dialects.ts';
import { type Database, type FileSchema, openDatabase } from './database.ts';

const STATEMENTS_KEPT = 200;

/** One for each kind of file. SQLite waits for a lock by blocking, so two connections of one process would deadlock. */
const mutexes = new WeakMap<FileSchema['sqlite'], Mutex>();

class Driver extends SqliteDriver {
  readonly #mutex: Mutex;

  constructor(open: () => Database, mutex: Mutex) {
    super({ database: async () => withStatementCache(open()) });
    this.#mutex = mutex;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    await this.#mutex.acquire();
    return super.acquireConnection();
  }

  override async releaseConnection(): Promise<void> {
    await super.releaseConnection();
    this.#mutex.release();
  }

  /** Takes the write lock at once, so that what a transaction has read still holds when it writes. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  override destroy(): Promise<void> {
    return this.#mutex.runExclusive(() => super.destroy());
  }
}

class Compiler extends SqliteQueryCompiler {
  protected override visitRaw(node: RawNode): void {
    const form = pickForm(node, 'sqlite');
    return form ? this.visitNode(form) : super.visitRaw(node);
  }
}

function withStatementCache(database: Database) {
  const statements = new LRUCache({
    max: STATEMENTS_KEPT,
    memoMethod: (sql: string) => database.prepare(sql),
  });
  return {
    prepare: (sql: string) => statements.memo(sql),
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
  };
}

/**
 * Opens the file on the first query. A transaction holds the file's lock against other processes, so it must
 * await nothing but its own queries.
 */
export function createQueryBuilder<Tables>(
  dataDir: string,
  schema: FileSchema,
  open = openDatabase,
): Kysely<Tables> {
  const mutex = mutexes.get(schema.sqlite) ?? new Mutex();
  mutexes.set(schema.sqlite, mutex);
  const dialect = new SqliteDialect({ database: async () => open(dataDir, schema) });
  dialect.createDriver = () => new Driver(() => open(dataDir, schema), mutex);
  dialect.createQueryCompiler = () => new Compiler();
  return new Kysely<Tables>({ dialect });
}
