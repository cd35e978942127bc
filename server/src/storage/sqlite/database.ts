import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { StartError } from '../../lib/start-error.ts';
import type { Schema } from '../sql/schema.ts';

export type Database = Sqlite.Database;

export type FileSchema = Omit<Schema, 'postgres'>;

export const toFileName = ({ name }: Pick<Schema, 'name'>) => `${name}.sqlite`;

/** Version 13 installs without a compiler but needs Node 22. */
function loadDriver(): typeof Sqlite {
  const name = Number.parseInt(process.versions.node) >= 22 ? 'better-sqlite3-13' : 'better-sqlite3';
  return createRequire(import.meta.url)(name);
}

function readVersion(database: Database, migrations: readonly string[]): number {
  const version = Number(database.pragma('user_version', { simple: true }));
  if (version > migrations.length) throw new Error('a newer Queue Inspector wrote it. Upgrade to open it');
  return version;
}

function migrate(database: Database, migrations: readonly string[]): void {
  const versionOf = () => readVersion(database, migrations);
  if (versionOf() === migrations.length) return;
  // The version is read again under the lock, since another process may be migrating too.
  database
    .transaction(() => {
      for (const migration of migrations.slice(versionOf())) database.exec(migration);
      database.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}

/** Waiting for a lock blocks the whole process, so it has to be short. */
const LOCK_WAIT_MS = 1500;
/** The system caches the file anyway, and the default is 16 MB for each of ours. */
const CACHE_SIZE = 'cache_size = -4000';

/** A write-ahead log that one large write has stretched is cut back to this. */
const LOG_BYTES = 8 * 2 ** 20;

/** A connection that creates and migrates nothing, and has no page cached. It throws SQLite's own errors. */
export function openForReading(dataDir: string, schema: FileSchema): Database {
  const database = new (loadDriver())(join(dataDir, toFileName(schema)), {
    readonly: true,
    timeout: LOCK_WAIT_MS,
  });
  try {
    readVersion(database, schema.sqlite);
    database.pragma(CACHE_SIZE);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** SQLite does not wait for this lock, so of two processes that create a file together, one is turned away. */
function switchToLog(database: Database): void {
  for (const until = performance.now() + LOCK_WAIT_MS; ;) {
    try {
      return void database.pragma('journal_mode = WAL');
    } catch (error) {
      if (!String(error).includes('database is locked') || performance.now() > until) throw error;
    }
  }
}

export function openDatabase(dataDir: string, schema: FileSchema): Database {
  const { sqlite: migrations, synchronous, shrinks } = schema;
  const path = join(dataDir, toFileName(schema));
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const database = new (loadDriver())(path, { timeout: LOCK_WAIT_MS });
    if (shrinks) database.pragma(`auto_vacuum = ${shrinks === true ? 'FULL' : 'INCREMENTAL'}`);
    switchToLog(database);
    if (shrinks) database.pragma(`journal_size_limit = ${LOG_BYTES}`);
    database.pragma(CACHE_SIZE);
    database.pragma(`synchronous = ${synchronous}`);
    migrate(database, migrations);
    return database;
  } catch (error) {
    throw StartError.because(`Cannot open ${path}`, error);
  }
}
