import { crc32 } from 'node:zlib';
import { Client } from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { loadSettings } from '../../../server/src/config/settings.ts';
import { runCli } from '../../support/console.ts';
import { postgresForFile, temporaryFolder } from '../../support/inspector.ts';
import { query } from '../../support/postgres.ts';
import { until } from '../../support/until.ts';
import { actor, AWKWARD, labelOf, openStores, writeEntry } from './support.ts';

const postgres = await postgresForFile();

const listTables = async (database) =>
  query(
    database,
    "select schemaname, tablename from pg_tables where schemaname not in ('pg_catalog', 'information_schema')",
  );

test('replicas that start together create the tables once, in a schema of their own', async () => {
  const database = await postgres.createDatabase();
  await query(database, 'create table sessions (expires_at bigint); insert into sessions values (1)');
  const replicas = Array.from({ length: 6 }, () => openStores({ database }));
  await Promise.all(replicas.map((stores) => stores.open()));
  await replicas[0].access.addSession({ id: 'a', role: 'viewer', digest: 'd', expiresAt: 9 }, 5);

  expect(await query(database, 'select * from sessions')).toHaveLength(1);
  expect(
    (await listTables(database)).filter(({ schemaname }) => schemaname !== 'queue_inspector'),
  ).toHaveLength(1);
});

test('a user who owns only the schema can run it', async () => {
  const database = await postgres.createDatabase();
  await query(database, 'create user limited; create schema queue_inspector authorization limited');
  expect(await writeEntry(openStores({ database: database.replace('inspector@', 'limited@') }), 'op')).toBe(
    1,
  );
});

test('a database that cannot be used is refused with the cause, and without the password', async () => {
  const newer = await postgres.createDatabase();
  await openStores({ database: newer }).open();
  await query(newer, 'update queue_inspector.formats set version = 99');
  const latin = await postgres.createDatabase("template template0 encoding 'LATIN1'");
  const causes = {
    [newer]: 'a newer Queue Inspector',
    [latin]: 'must be UTF8',
    [`${postgres.url}/mistyped`]: '"mistyped" does not exist',
  };
  for (const [url, cause] of Object.entries(causes)) {
    const error = await openStores({ database: url.replace('@', ':hunter2@') })
      .open()
      .catch((thrown) => thrown);
    expect(error.message).toContain(cause);
    expect(error.message).not.toContain('hunter2');
  }
  const forAnyone = openStores({ database: `${postgres.url}/mistyped` }).access.listAccounts();
  await expect(forAnyone).rejects.toThrow('it has refused the console');
});

test.each([
  [' "postgres://a:b@db:5432/queues?sslmode=require" ', 'postgres://db:5432/queues'],
  ['postgresql://a:p@ss@db/queues', 'postgres://db/queues'],
  ['postgres:///queues?host=/run/postgresql&user=a@example.com', 'postgres:///queues'],
])('%s is shown as %s', (database, address) => {
  expect(loadSettings({ database }, {}).database.address).toBe(address);
});

test.each([
  'postgres://a:12/hunter2@db/q',
  'postgres://a:12?hunter2@db/q',
  'postgres://a:12/x=hunter2@db/q',
  'postgres://a:hunter2#1@db/q',
  'mysql://a:hunter2@db/q',
])('%s is refused without being repeated', (database) =>
  expect(() => loadSettings({ database }, {})).toThrow(/^--database: (?!.*hunter2)/),
);

test('a process that freezes halfway through a statement loses the ledger’s lock', async () => {
  const database = await postgres.createDatabase();
  const stores = openStores({ database });
  await stores.open();
  const frozen = new Client(database).on('error', () => {});
  onTestFinished(() => frozen.end());
  await frozen.connect();
  await frozen.query(`begin; select pg_advisory_xact_lock(${0x51494e53}, ${crc32('ledger') >>> 1})`);
  frozen.connection.parse({ text: 'select 1' });

  await expect(writeEntry(stores, 'first')).rejects.toMatchObject({ code: 'ledger_unavailable' });
  expect(await writeEntry(stores, 'second')).toBe(1);
});

test('reading commands create nothing in a database that was named by mistake', async () => {
  const database = await postgres.createDatabase();
  await expect(runCli(['audit', 'list', '--database', database])).rejects.toThrow(
    'There is no ledger in postgres://',
  );
  await expect(runCli(['sign-in-link', '--database', database])).rejects.toThrow('No console has run');
  expect(await listTables(database)).toEqual([]);
});

async function fillFolder() {
  const dataDir = temporaryFolder();
  const stores = openStores({ dataDir });
  await stores.open();
  await writeEntry(stores, 'first', {
    name: AWKWARD,
    reason: '\ud800',
    ids: [AWKWARD, '\ud800', '\ufffd\ufffd\ufffd'],
  });
  const { no: source } = await stores.runs.openSource(labelOf('mail'));
  await stores.runs.trails.addSuccesses(
    Array.from({ length: 1200 }, (_, at) => ({ source, job_id: `${at}`, outcome: 'completed', at })),
  );
  await stores.notes.add('q1', { id: 'n', at: 1, by: 'dana', text: AWKWARD });
  await stores.alerts.changeAlerts(() => [{ id: 'alert' }]);
  const erasedSet = [await stores.jobSets.create(0), await stores.jobSets.create(0)].at(-1);
  await stores.jobSets.eraseExpired();
  const writer = await stores.copies.openWriter('first', {}, 0);
  await writer.hold('failed', [{ id: 'held', version: 'v', bytes: Buffer.from([0]) }]);
  await writer.close();
  const { seq, hash } = await stores.ledger.reader.readHead();
  const migrate = (database) => runCli(['migrate', '--data-dir', dataDir, '--database', database]);
  return { stores, source, erasedSet, head: `${seq}:${hash}`, migrate };
}

test('migrate copies a folder whole, goes through after an interruption, and then has nothing to do', async () => {
  const { source, erasedSet, head, migrate } = await fillFolder();
  const database = await postgres.createDatabase();
  const stores = openStores({ database });
  await stores.history.saveQueues([labelOf('recorded before anybody came')], 1);

  // It is held at its last table, and killed there.
  const blocker = new Client(database);
  await blocker.connect();
  await blocker.query('begin; lock table queue_inspector.about');
  const interrupted = migrate(database);
  await until(
    'the wait',
    async () => (await query(database, 'select from pg_locks where not granted')).length > 0,
  );
  interrupted.child.kill('SIGKILL');
  await expect(interrupted).rejects.toMatchObject({ signal: 'SIGKILL' });
  await blocker.end();
  expect(await stores.ledger.reader.readHead()).toMatchObject({ seq: 0 });

  expect((await migrate(database)).stdout).toMatch(new RegExp(`^Copied [^]*${head}`));
  expect(await stores.notes.list('q1')).toMatchObject([{ text: AWKWARD }]);
  expect(await stores.alerts.listAlerts()).toEqual([{ id: 'alert' }]);
  expect(await stores.runs.trails.listRuns([source], '1199')).toMatchObject([{ at: 1199 }]);
  expect(await stores.copies.withSet('first', ({ held }) => held.listOtherFailures())).toMatchObject([
    { id: 'held' },
  ]);
  // A plan may still name the erased one.
  expect(await stores.jobSets.create(0)).toBeGreaterThan(erasedSet);
  expect((await stores.runs.openSource(labelOf('new', 'q2'))).no).toBeGreaterThan(source);

  expect(await writeEntry(stores, 'second')).toBe(2);
  expect((await migrate(database)).stdout).toContain('holds this ledger already');
  expect((await runCli(['audit', 'verify', '--database', database, '--head', head])).stdout).toContain(
    'Intact: 2 entries',
  );
});

test('migrate refuses a database with another ledger, and a folder that a console runs on', async () => {
  const { stores, migrate } = await fillFolder();
  const database = await postgres.createDatabase();
  await stores.leases.claim({ task: 'runs', holder: actor.id, host: '', pid: 1 }, 60_000, () => false);
  await expect(migrate(database)).rejects.toThrow('A console is running on');

  const theirs = openStores({ database });
  await writeEntry(theirs, 'theirs');
  await expect(migrate(database)).rejects.toThrow('holds another ledger. Nothing was copied');
  expect(await theirs.notes.list('q1')).toEqual([]);
});
