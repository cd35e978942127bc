import { statSync } from 'node:fs';
import { join } from 'node:path';
import { schema } from './schema.ts';

const stat = (dataDir: string, name: string) =>
  statSync(join(dataDir, name), { bigint: true, throwIfNoEntry: false });

/** Why the folder has no ledger to open. SQLite would take an empty file for a new one, and delete its WAL. */
export function findMissingFile(dataDir: string): string | undefined {
  const size = stat(dataDir, schema.file)?.size;
  return size ? undefined : `${schema.file} ${size === undefined ? 'was deleted' : 'is empty'}`;
}

/**
 * An open connection goes on with a file that has left the folder, and what it writes there is lost.
 * Returns a function that says whether that has happened since this call.
 */
export function watchFiles(dataDir: string): () => string | undefined {
  const names = ['', '-wal', '-shm'].map((suffix) => schema.file + suffix);
  const inodes = new Map(names.map((name) => [name, stat(dataDir, name)?.ino]));
  return () => {
    const replaced = names.find((name) => stat(dataDir, name)?.ino !== inodes.get(name));
    return replaced
      ? `${replaced} was deleted or replaced while in use, which takes a restart`
      : findMissingFile(dataDir);
  };
}
