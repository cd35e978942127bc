import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase, openForReading, toFileName } from '../sqlite/database.ts';
import { createQueryBuilder } from '../sqlite/query-builder.ts';
import { headSchema, type HeadTables, readStoredHead } from './kept-head.ts';
import type { LedgerStorage } from './ledger.ts';
import { schema } from './schema.ts';

const FILE = toFileName(schema);

const stat = (dataDir: string, name: string) =>
  statSync(join(dataDir, name), { bigint: true, throwIfNoEntry: false });

/** Why the folder has no ledger to open. SQLite would take an empty file for a new one, and delete its WAL. */
function findMissingFile(dataDir: string): string | undefined {
  const size = stat(dataDir, FILE)?.size;
  return size ? undefined : `${FILE} ${size === undefined ? 'was deleted' : 'is empty'}`;
}

/**
 * An open connection goes on with a file that has left the folder, and what it writes there is lost.
 * Returns a function that says whether that has happened since this call.
 */
function watchFiles(dataDir: string): () => string | undefined {
  const names = ['', '-wal', '-shm'].map((suffix) => FILE + suffix);
  const inodes = new Map(names.map((name) => [name, stat(dataDir, name)?.ino]));
  return () => {
    const replaced = names.find((name) => stat(dataDir, name)?.ino !== inodes.get(name));
    return replaced
      ? `${replaced} was deleted or replaced while in use, which takes a restart`
      : findMissingFile(dataDir);
  };
}

export function storeLedgerInFiles(dataDir: string): LedgerStorage {
  let findReplacedFile: (() => string | undefined) | undefined;
  return {
    db: createQueryBuilder(dataDir, schema, () => {
      const database = openDatabase(dataDir, schema);
      findReplacedFile = watchFiles(dataDir);
      return database;
    }),
    heads: createQueryBuilder(dataDir, headSchema),
    connectAfresh: () => createQueryBuilder(dataDir, schema, openForReading),
    async readStoredHead() {
      if (!existsSync(join(dataDir, toFileName(headSchema)))) return [];
      const db = createQueryBuilder<HeadTables>(dataDir, headSchema, openForReading);
      return readStoredHead(db).finally(() => db.destroy());
    },
    findFault: async () => findReplacedFile?.() ?? findMissingFile(dataDir),
    assertWritable() {
      const fault = findReplacedFile?.();
      if (fault) throw new Error(fault);
    },
  };
}
