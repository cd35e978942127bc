import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { temporaryFolder } from '../../support/inspector.ts';

export const run = promisify(execFile);
export const checkout = fileURLToPath(new URL('../../..', import.meta.url));

/** Offers the checkout's SQLite driver to its installer in place of the download, so nothing is compiled. */
async function prebuiltSqlite(): Promise<string> {
  const folder = temporaryFolder();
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

/** Installs globally into a prefix of its own, and returns the folder of the bins. */
export async function installGlobally(...args: string[]): Promise<string> {
  const prefix = temporaryFolder();
  const env = {
    ...process.env,
    npm_config_better_sqlite3_local_prebuilds: await prebuiltSqlite(),
    // If npm picks a newer driver than the checkout's, its compile is at least short.
    CFLAGS: '-O0',
    CXXFLAGS: '-O0',
  };
  const flags = ['--global', '--prefix', prefix, '--no-audit', '--no-fund'];
  await run('npm', ['install', ...flags, ...args], { cwd: prefix, env });
  return join(prefix, 'bin');
}
