import { execFile, spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Role } from '@queue-inspector/shared/contracts';
import { loadSettings } from '../../server/src/config/settings.ts';
import { createInspector } from '../../server/src/index.ts';
import { silentLog } from '../../server/src/lib/log.ts';
import type { Access } from '../../server/src/services/auth/access.ts';
import { localUserId } from '../../server/src/services/auth/local-user.ts';
import { databaseFor } from './postgres.ts';
import { end, endWithUs, watchOutput } from './processes.ts';

export const cliPath = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

type Variables = Record<string, string>;

/**
 * Our environment without the settings that could point a console at somebody's real Redis or ledger, and without
 * extra certificates, which slow every start.
 */
export function scrubbedEnvironment(extra: Variables = {}): Variables {
  const ours = /^(QUEUE_INSPECTOR_|REDIS_URL$|(BULL|ASYNQ|SIDEKIQ)_PREFIX$|NODE_EXTRA_CA_CERTS$)/;
  const kept = Object.entries(process.env).filter(([name]) => !ours.test(name));
  return { ...(Object.fromEntries(kept) as Variables), ...extra };
}

export function runCli(args: string[], env?: Variables) {
  return promisify(execFile)(process.execPath, [cliPath, ...args], { env: scrubbedEnvironment(env) });
}

/** Not through the commands, whose ledger entries every test would have to allow for. */
export async function withAccess<Result>(
  dataDir: string,
  work: (access: Access) => Promise<Result>,
  database = databaseFor(dataDir),
) {
  const inspector = createInspector(loadSettings({ dataDir, database }, {}), silentLog);
  try {
    return await work(inspector.access);
  } finally {
    await inspector.close();
  }
}

interface ConsoleOptions {
  redisUrl: string;
  args?: string[];
  env?: Variables;
  /** A folder that outlives this console; without it, a temporary one. */
  dataDir?: string;
  /** A PostgreSQL URL, in the folder's place. */
  database?: string;
  /** The `cli.js` of another build. */
  cli?: string;
}

export type TestConsole = Awaited<ReturnType<typeof startConsole>>;

/** The built console as its own process, on a free loopback port. */
export async function startConsole({
  redisUrl,
  args = [],
  env,
  dataDir: keptDir,
  cli = cliPath,
  ...options
}: ConsoleOptions) {
  const dataDir = keptDir ?? (await mkdtemp(join(tmpdir(), 'queue-inspector-data-')));
  const { database = databaseFor(dataDir) } = options;
  const child = endWithUs(
    spawn(process.execPath, [cli, 'serve', '--port', '0', '--data-dir', dataDir, ...args], {
      env: scrubbedEnvironment({ REDIS_URL: redisUrl, QUEUE_INSPECTOR_DATABASE_URL: database ?? '', ...env }),
    }),
  );
  const exited = new Promise<number | null>((resolve) => child.once('exit', resolve));
  const close = async (signal: NodeJS.Signals = 'SIGTERM') => {
    await end(child, signal);
    if (!keptDir) await rm(dataDir, { recursive: true, force: true });
  };

  try {
    const { match, output } = await watchOutput(
      child,
      /Sign in a[st] [^]*?(http\S+)\/(sign-in\?code=[\w-]+)?(?=\s)/,
    );
    const [, url = '', printedCode] = match;
    const token = (role: Role, id: string = role, queues?: string[]) =>
      withAccess(dataDir, (access) => access.createToken({ id, role, queues }), database);
    const link = (lifetimeMs?: number) =>
      withAccess(dataDir, (access) => access.createLink(localUserId(), `${url}/`, lifetimeMs), database);
    return {
      url,
      /** The one that was printed, or else a new one. */
      signInLink: async () => (printedCode ? `${url}/${printedCode}` : link()),
      link,
      pid: child.pid,
      dataDir,
      token,
      output,
      exited,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The product on a data folder, not started. The caller closes it. */
export function openDataFolder(dataDir: string, log = silentLog) {
  return createInspector(loadSettings({ dataDir, database: databaseFor(dataDir) }, {}), log);
}
