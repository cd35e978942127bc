import { type Kysely, sql } from 'kysely';
import type { Settings } from '../config/settings.ts';
import { StartError } from '../lib/start-error.ts';
import { leaseSchema, LeaseStore } from './leases/leases.ts';
import { hasStep, readLastStep } from './ledger/chain.ts';
import { indexJobs } from './ledger/job-index.ts';
import type { Tables as LedgerTables } from './ledger/schema.ts';
import { table } from './sql/dialects.ts';
import { POSTGRES_SCHEMA } from './sql/schema.ts';
import { inDataFolder, inPostgres, plainSchemas, type Storage } from './storage.ts';

type Row = Record<string, unknown>;
type AnyTables = Record<string, Row>;
type Db = Kysely<AnyTables>;

const AT_ONCE = { rows: 500, bytes: 2 ** 20 };
const COPY_TABLES = ['copies', 'doubts', 'held'];

const untyped = <Tables>(db: Kysely<Tables>) => db as unknown as Db;

const measure = (row: Row) =>
  Object.values(row).reduce<number>(
    (sum, value) => sum + ((value as { length?: number } | null)?.length ?? 0),
    0,
  );

async function copyTable(from: Db, to: Db, name: string, added: Row = {}): Promise<void> {
  let [rows, bytes]: [Row[], number] = [[], 0];
  for await (const row of from.selectFrom(name).selectAll().stream()) {
    rows.push({ ...row, ...added });
    if ((bytes += measure(row)) < AT_ONCE.bytes && rows.length < AT_ONCE.rows) continue;
    await to.insertInto(name).values(rows).execute();
    [rows, bytes] = [[], 0];
  }
  if (rows.length > 0) await to.insertInto(name).values(rows).execute();
}

/** `least` is the highest number that was ever given out. A plan may still name a job set that has been erased. */
async function continueNumbers(to: Db, name: string, least = 0): Promise<void> {
  const { rows } = await sql<{ column: string }>`
    select column_name::text as column from information_schema.columns
    where table_schema = ${POSTGRES_SCHEMA} and table_name = ${name} and is_identity = 'YES'`.execute(to);
  for (const { column } of rows)
    await sql`
      select setval(pg_get_serial_sequence(${`${POSTGRES_SCHEMA}.${name}`}, ${column}), greatest(max(${sql.ref(column)}), ${least}, 1))
      from ${table(name)}`.execute(to);
}

async function copyStore(from: Db, to: Db): Promise<void> {
  const tables = await from.selectFrom('sqlite_schema').select('name').where('type', '=', 'table').execute();
  const names = tables.map(({ name }) => String(name));
  const counters = names.includes('sqlite_sequence')
    ? await from.selectFrom('sqlite_sequence').selectAll().execute()
    : [];
  for (const name of names.filter((each) => !each.startsWith('sqlite_'))) {
    // It can hold only what a console that nobody signed in to has recorded.
    await to.deleteFrom(name).execute();
    await copyTable(from, to, name);
    await continueNumbers(to, name, Number(counters.find((each) => each.name === name)?.seq ?? 0));
  }
}

async function copyLedger(from: Kysely<LedgerTables>, to: Kysely<LedgerTables>): Promise<void> {
  for (const name of ['operations', 'steps', 'running']) await copyTable(untyped(from), untyped(to), name);
  // Built anew, since the two databases store an id that is not valid Unicode differently.
  const batches = from.selectFrom('steps').select(['seq', 'operation', 'body']).where('kind', '=', 'batch');
  for await (const { seq, operation, body } of batches.stream())
    await indexJobs(to, operation, seq, JSON.parse(body).ids);
}

async function copyCopies({ copies }: Storage, to: Db): Promise<void> {
  for (const operation of new Set((await copies.list()).map((each) => each.operation))) {
    const { set, until } = (await copies.open(operation)) ?? {};
    if (!set) continue;
    try {
      await copyTable(untyped(set.rows.db), to, 'about', { operation, until });
      for (const name of COPY_TABLES) await copyTable(untyped(set.rows.db), to, name, { operation });
    } finally {
      await set.close();
    }
  }
  await continueNumbers(to, 'copies');
}

async function assertUnused({ connect, notifications, where }: Storage): Promise<void> {
  if (await new LeaseStore(connect(leaseSchema), notifications, false).findHeld())
    throw new StartError(
      `A console is running on ${where}. Stop it, and try again. One that was killed counts for 10 seconds more.`,
    );
}

/** Whether there is anything to copy. */
async function checkTarget(folder: Storage, target: Kysely<LedgerTables>, where: string): Promise<boolean> {
  const [ours, theirs] = [await readLastStep(folder.ledger.db), await readLastStep(target)];
  if (theirs.seq === 0) return true;
  if (ours.seq > 0 && (await hasStep(target, ours))) return false;
  const holds = (await hasStep(folder.ledger.db, theirs))
    ? 'an earlier copy of this ledger, which has grown since'
    : 'another ledger';
  throw new StartError(`${where} holds ${holds}. Nothing was copied. Name an empty database.`);
}

/** Copies a data folder into PostgreSQL in one transaction. False if its ledger is there already. */
export async function copyToPostgres(
  dataDir: string,
  address: NonNullable<Settings['database']>,
): Promise<boolean> {
  const [folder, database] = [inDataFolder(dataDir, Infinity), inPostgres(address, Infinity)];
  try {
    await folder.open();
    await database.open();
    if (!(await checkTarget(folder, database.ledger.db, database.where))) return false;
    for (const storage of [folder, database]) await assertUnused(storage);

    return await database.ledger.db.transaction().execute(async (to) => {
      // A console that starts meanwhile has to wait, or it would number its queues by itself.
      await sql`lock table ${table('leases')}, ${table('queues')}, ${table('sources')} in exclusive mode`.execute(
        to,
      );
      if (!(await checkTarget(folder, to, database.where))) return false;
      const head = await readLastStep(folder.ledger.db);
      await copyLedger(folder.ledger.db, to);
      for (const schema of plainSchemas) await copyStore(folder.connect(schema), untyped(to));
      await copyCopies(folder, untyped(to));
      if ((await readLastStep(folder.ledger.db)).seq !== head.seq)
        throw new StartError(
          `The ledger in ${dataDir} was written to meanwhile, so nothing was copied. Stop what uses it.`,
        );
      return true;
    });
  } finally {
    await Promise.all([folder.close(), database.close()]);
  }
}
