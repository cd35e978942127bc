import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const run = promisify(execFile);
export const checkout = fileURLToPath(new URL('../..', import.meta.url));

/** Offers the checkout's SQLite driver to its installer in place of the download, so nothing is compiled. */
async function prebuiltSqlite(folder: string): Promise<string> {
  const require = createRequire(join(checkout, 'package.json'));
  if (Number.parseInt(process.versions.node) >= 22) return folder;

  const driver = dirname(require.resolve('better-sqlite3/package.json'));
  const { version } = require('better-sqlite3/package.json');
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  await run('tar', ['-czf', join(folder, `${name}.tar.gz`), 'build/Release/better_sqlite3.node'], {
    cwd: driver,
  });
  return folder;
}

/** Returns the path of the tarball. */
export async function pack(folder: string): Promise<string> {
  const { stdout } = await run('npm', ['pack', '--pack-destination', folder], { cwd: checkout });
  return join(folder, stdout.trim().split('\n').at(-1));
}

/** Installs into a prefix of its own. */
export async function install(prefix: string, ...args: string[]): Promise<void> {
  const env = {
    ...process.env,
    npm_config_better_sqlite3_local_prebuilds: await prebuiltSqlite(prefix),
    // If npm picks a newer driver than the checkout's, its compile is at least short.
    CFLAGS: '-O0',
    CXXFLAGS: '-O0',
  };
  const flags = ['--prefix', prefix, '--no-audit', '--no-fund'];
  await run('npm', ['install', ...flags, ...args], { cwd: prefix, env });
}
