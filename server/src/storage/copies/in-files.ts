import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase, toFileName } from '../sqlite/database.ts';
import { createQueryBuilder } from '../sqlite/query-builder.ts';
import type { CopyStorage } from './copies.ts';
import type { SetStorage } from './copy-set.ts';
import { DiskQuota } from './disk-quota.ts';
import { Rows } from './rows.ts';
import { schema, type Tables } from './schema.ts';

/** Opens it at once, since a file that was erased or renamed meanwhile would be created anew. */
function openFile(folder: string, name: string): SetStorage {
  const database = openDatabase(folder, { ...schema, name });
  database.pragma('secure_delete = ON');
  const rows = new Rows(
    createQueryBuilder<Tables>(folder, schema, () => database),
    {},
  );
  const read = (pragma: string) => Number(database.pragma(pragma, { simple: true }));
  return {
    rows,
    addInDoubt: (state, copies) =>
      rows.transaction(async (within) => {
        const seqs = await within.insertCopies(state, copies);
        await within.addToCount(copies.length);
        await within.markInDoubt(seqs);
        return seqs;
      }),
    commitUnsynced: (change) =>
      rows.db.connection().execute(async (db) => {
        database.pragma('synchronous = NORMAL');
        await rows.transaction(change, db).finally(() => database.pragma('synchronous = FULL'));
      }),
    readUsedBytes: async () => (read('page_count') - read('freelist_count')) * read('page_size'),
    async close() {
      await rows.db.destroy();
      database.close();
    },
  };
}

/**
 * A file for each operation, named `<operation>.<expiry>.sqlite`, so that erasing its copies is deleting a file,
 * which leaves nothing in a journal or a free page.
 */
export function storeCopiesInFiles(dataDir: string, limitBytes: number): CopyStorage {
  const folder = join(dataDir, 'copies');
  const toName = (operation: string, until: number) => `${operation}.${until}`;
  const toPath = (operation: string, until: number) =>
    join(folder, toFileName({ name: toName(operation, until) }));

  /** SQLite's side files, which a crash leaves behind, are listed too. */
  const listFiles = () =>
    readdirSync(folder)
      .filter((file) => file.includes('.sqlite'))
      .map((file) => {
        const [operation = '', until] = file.split('.');
        return { file, operation, until: Number(until) };
      });
  const findExpiry = (operation: string) =>
    listFiles().find((each) => each.operation === operation && each.file.endsWith('.sqlite'))?.until;

  return {
    quota: new DiskQuota(folder, limitBytes),
    prepare: () => void mkdirSync(folder, { recursive: true, mode: 0o700 }),
    list: async () => listFiles(),

    async create(operation, address, until) {
      const set = openFile(folder, toName(operation, until));
      try {
        await set.rows.db.insertInto('about').values({ address, count: 0 }).execute();
        return set;
      } catch (error) {
        await set.close();
        throw error;
      }
    },

    async open(operation) {
      const until = findExpiry(operation) ?? 0;
      const bytes = statSync(toPath(operation, until), { throwIfNoEntry: false })?.size;
      // Opening a file that another process has just erased would create it.
      if (bytes === undefined || until <= Date.now()) return undefined;
      return { set: openFile(folder, toName(operation, until)), bytes, until };
    },

    async keepUntil(operation, until) {
      const path = toPath(operation, findExpiry(operation) ?? 0);
      // A full disk leaves copies in the journal, which SQLite finds by the file's name.
      if (existsSync(path) && !existsSync(`${path}-wal`)) renameSync(path, toPath(operation, until));
    },

    async erase(operation) {
      for (const { file, operation: owner } of listFiles())
        if (owner === operation) rmSync(join(folder, file), { force: true });
    },
  };
}
