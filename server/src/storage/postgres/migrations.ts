import { type Kysely, sql } from 'kysely';
import { POSTGRES_SCHEMA, type Schema } from '../sql/schema.ts';
import { DatabaseUnavailable } from './errors.ts';

export interface FormatTables {
  formats: { store: string; version: number };
}

type Db = Kysely<FormatTables>;

/** From the catalog's rows, since a look-up by name can be answered from a cache that a wait for a lock has outdated. */
export async function inspect(db: Db) {
  const { rows } = await sql<{ hasSchema: boolean; hasTables: boolean; encoding: string }>`
    select exists (select from pg_namespace where nspname = ${POSTGRES_SCHEMA}) as "hasSchema",
      exists (select from pg_tables where schemaname = ${POSTGRES_SCHEMA} and tablename = 'formats') as "hasTables",
      current_setting('server_encoding') as encoding`.execute(db);
  return { ...rows[0] };
}

/** The stores that lack some migrations, each with its version. */
async function listOutdated(db: Db, schemas: Schema[]) {
  const formats = (await inspect(db)).hasTables ? await db.selectFrom('formats').selectAll().execute() : [];
  return schemas.flatMap((schema) => {
    const version = formats.find(({ store }) => store === schema.name)?.version ?? 0;
    if (version > schema.postgres.length)
      throw new DatabaseUnavailable('a newer Queue Inspector wrote it. Upgrade to open it');
    return version < schema.postgres.length ? { ...schema, version } : [];
  });
}

export async function migrate(outer: Db, schemas: Schema[]): Promise<void> {
  if ((await listOutdated(outer, schemas)).length === 0) return;
  // All is read again under the lock, since another replica may be migrating too.
  await outer.transaction().execute(async (db) => {
    const run = (statements: string) => sql.raw(statements).execute(db);
    const { hasSchema, hasTables, encoding } = await inspect(db);
    if (encoding !== 'UTF8') throw new DatabaseUnavailable(`its encoding is ${encoding}, and must be UTF8`);
    // "If not exists" would still need the right to create one.
    if (!hasSchema) await run(`CREATE SCHEMA ${POSTGRES_SCHEMA}`);
    await run(`SET LOCAL search_path = ${POSTGRES_SCHEMA}`);
    if (!hasTables) await run('CREATE TABLE formats (store text PRIMARY KEY, version integer NOT NULL)');

    for (const { name, postgres, version } of await listOutdated(db, schemas)) {
      for (const migration of postgres.slice(version)) await run(migration);
      const format = { store: name, version: postgres.length };
      await db
        .insertInto('formats')
        .values(format)
        .onConflict((known) => known.column('store').doUpdateSet(format))
        .execute();
    }
  });
}
