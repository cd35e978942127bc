import { execFileSync, spawn } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { chownSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import getPort from 'get-port';
import { Client } from 'pg';
import { findProgram } from '../../scripts/programs.mjs';
import { end, endWithUs, watchOutput } from './processes.ts';

/** PostgreSQL refuses to run as root. */
const account = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

function findTool(name: string): string {
  const server = findProgram('postgres');
  if (!server) throw new Error('PostgreSQL is not installed.');
  return join(dirname(realpathSync(server)), name);
}

/** Returns the rows of one statement. */
export async function query(url: string, text: string, values?: unknown[]) {
  const client = new Client(url).on('error', () => {});
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** A real PostgreSQL of our own, on a free loopback port, with its default settings but for `flags`. */
export async function startPostgres(flags: string[] = []) {
  const dir = mkdtempSync(join(tmpdir(), 'queue-inspector-postgres-'));
  if (account) chownSync(dir, account.uid, account.gid);
  const options = { ...account, cwd: dir };
  execFileSync(
    findTool('initdb'),
    ['-D', dir, '-U', 'inspector', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );
  const port = await getPort({ host: '127.0.0.1' });
  const url = `postgres://inspector@127.0.0.1:${port}`;

  async function launch() {
    const args = ['-D', dir, '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '-N', '200', ...flags];
    const child = endWithUs(spawn(findTool('postgres'), args, options));
    await watchOutput(child, /ready to accept connections/);
    return child;
  }
  let server = await launch();

  /** Stops it as a crash would: what was not committed is lost. */
  const kill = () => end(server, 'SIGQUIT');

  return {
    url,
    port,
    /** Returns the URL of a new, empty one. */
    async createDatabase(settings = '') {
      const name = `test_${randomUUID().slice(0, 8)}`;
      await query(`${url}/postgres`, `create database ${name} ${settings}`);
      return `${url}/${name}`;
    },
    kill,
    start: async () => void (server = await launch()),
    async close() {
      await kill();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

const created = new Set<string>();

/** Under `npm run test:postgres`, the database that takes the place of a test's data folder. */
export function databaseFor(dataDir: string): string | undefined {
  const server = process.env.TEST_POSTGRES_URL;
  if (!server) return undefined;
  const name = `folder_${createHash('sha256').update(dataDir).digest('hex').slice(0, 12)}`;
  if (!created.has(name))
    execFileSync(findTool('createdb'), ['--maintenance-db', `${server}/postgres`, name]);
  created.add(name);
  return `${server}/${name}`;
}
