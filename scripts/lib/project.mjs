import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts */
export const inProject = (...parts) => join(root, ...parts);

/** @type {{ packageManager: string, engines: { node: string } }} */
export const manifest = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));

/**
 * Runs a shell command at the project's root, and tells whether it succeeded.
 * @param {string} command
 * @param {{ env?: Record<string, string>, stdio?: import('node:child_process').StdioOptions }} [options]
 */
export function succeeds(command, { env, stdio = ['inherit', process.stderr, process.stderr] } = {}) {
  return spawnSync(command, { shell: true, cwd: root, stdio, env: { ...process.env, ...env } }).status === 0;
}
