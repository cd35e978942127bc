import { type Kysely, sql } from 'kysely';
import type { Postgres } from '../postgres/postgres.ts';
import { table } from '../sql/dialects.ts';
import type { CopyStorage, Quota } from './copies.ts';
import type { SetStorage } from './copy-set.ts';
import { type NewCopy, Rows } from './rows.ts';
import { schema, type Tables } from './schema.ts';

const ERASED_AT_ONCE = 5000;

type Db = Kysely<Tables & { reservations: { operation: string; bytes: number } }>;

function createQuota(outer: Db, limitBytes: number): Quota {
  async function readSpareBytes(db: Db, except = ''): Promise<number> {
    const { rows } = await sql<{ taken: number | null }>`
      select sum(coalesce(bytes, used_bytes)) as taken
      from ${table('about')} full join ${table('reservations')} using (operation)
      where operation <> ${except}`.execute(db);
    return limitBytes - (rows[0]?.taken ?? 0);
  }
  return {
    readFreeBytes: async () => Math.max(await readSpareBytes(outer), 0),
    reserve: (operation, bytes) =>
      outer.transaction().execute(async (db) => {
        if (bytes > (await readSpareBytes(db, operation))) return false;
        const insert = db.insertInto('reservations').values({ operation, bytes });
        await insert.onConflict((known) => known.column('operation').doUpdateSet({ bytes })).execute();
        return true;
      }),
    listHolders: async () =>
      (await outer.selectFrom('reservations').select('operation').execute()).map(
        ({ operation }) => operation,
      ),
    async release(operation) {
      await outer.deleteFrom('reservations').where('operation', '=', operation).execute();
    },
  };
}

/** One statement, with all the bytes in one binary parameter. */
async function addInDoubt(db: Db, operation: string, state: string, copies: NewCopy[]): Promise<number[]> {
  const { rows } = await sql<{ seq: number }>`
    with added as (
      insert into ${table('copies')} (operation, state, id, bytes)
      select ${operation}, ${state}, id,
        substr(${Buffer.concat(copies.map(({ bytes }) => bytes))}::bytea, (sum(size) over (order by place))::int - size + 1, size)
      from unnest(${copies.map(({ id }) => id)}::text[], ${copies.map(({ bytes }) => bytes.length)}::int[])
        with ordinality as copy (id, size, place)
      order by place
      returning operation, seq
    ), counted as (
      update ${table('about')} set count = count + ${copies.length} where operation = ${operation}
    )
    insert into ${table('doubts')} select * from added returning seq`.execute(db);
  return rows.map(({ seq }) => seq).sort((a, b) => a - b);
}

export function storeCopiesInPostgres(postgres: Postgres, limitBytes: number): CopyStorage {
  const db: Db = postgres.connect(schema);
  const selectAbout = () =>
    db
      .selectFrom('about')
      .select(['operation', 'until', 'used_bytes as bytes'])
      .$castTo<{ operation: string; until: number; bytes: number }>();
  const find = (operation: string) => selectAbout().where('operation', '=', operation).executeTakeFirst();

  function connect(operation: string): SetStorage {
    // A lock for each operation, so that sweeps do not wait for each other.
    const name = `copies of ${operation}`;
    const rows = new Rows(postgres.connect({ name, synchronous: 'FULL' }), { operation });
    const unsynced = postgres.connect<Tables>({ name, synchronous: 'NORMAL' });
    return {
      rows,
      addInDoubt: (state, copies) => addInDoubt(db, operation, state, copies),
      commitUnsynced: (change) => rows.transaction(change, unsynced),
      readUsedBytes: async () => (await find(operation))?.bytes ?? 0,
      async close() {},
    };
  }

  async function keepUntil(operation: string, until: number): Promise<void> {
    await db.updateTable('about').set({ until }).where('operation', '=', operation).execute();
  }

  return {
    quota: createQuota(db, limitBytes),
    list: () => selectAbout().execute(),
    keepUntil,

    async create(operation, address, until) {
      await db.insertInto('about').values({ operation, address, count: 0, until }).execute();
      return connect(operation);
    },

    async open(operation) {
      const { until = 0, bytes = 0 } = (await find(operation)) ?? {};
      return until > Date.now() ? { set: connect(operation), bytes, until } : undefined;
    },

    /** They expire first, so that nobody reads half of them, and housekeeping ends what a crash cuts short. */
    async erase(operation) {
      await keepUntil(operation, 0);
      const { rows } = connect(operation);
      for (const name of ['copies', 'doubts', 'held'] as const) {
        const some = rows.db.selectFrom(name).select('seq').where(rows.own(name)).limit(ERASED_AT_ONCE);
        const erasure = rows.deleteFrom(name).where('seq', '=', sql<number>`any(array${some})`);
        while ((await erasure.executeTakeFirst()).numDeletedRows >= ERASED_AT_ONCE);
      }
      await rows.deleteFrom('about').execute();
    },
  };
}
