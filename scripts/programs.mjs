// Finds the system programs that the demo and the tests need, and installs the missing ones.
import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { findExecutable } from './lib/executables.mjs';
import { installPackage } from './lib/package-managers.mjs';
import { SetupError } from './lib/terminal.mjs';

/**
 * @typedef {object} Program
 * @property {string} title
 * @property {string[]} executables Names on PATH or absolute paths, the preferred one first.
 * @property {string} [gem] A Ruby library, which has no executable: Ruby stands for it if it has this gem.
 * @property {import('./lib/package-managers.mjs').Packages} packages
 */

/** @satisfies {Record<string, Program>} */
const PROGRAMS = {
  redis: {
    title: 'Redis',
    executables: ['redis-server', 'valkey-server'],
    packages: {
      'apt-get': 'redis-server',
      dnf: 'redis',
      apk: 'redis',
      pacman: 'valkey',
      zypper: 'redis',
      brew: 'redis',
    },
  },
  chromium: {
    title: 'Chromium',
    executables: [
      // It has no browser interface to start, which saves the tests a quarter of their time.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
    packages: {
      // As a pattern, since not every distribution has it.
      'apt-get': "chromium '~n^chromium-headless-shell$'",
      dnf: 'chromium',
      apk: 'chromium',
      pacman: 'chromium',
      zypper: 'chromium',
      // Homebrew's Chromium is unsigned, so macOS refuses to open it.
      brew: '--cask google-chrome',
    },
  },
  nginx: {
    title: 'nginx',
    executables: ['nginx', '/usr/sbin/nginx'],
    packages: {
      'apt-get': '--no-install-recommends nginx',
      dnf: 'nginx',
      apk: 'nginx',
      pacman: 'nginx',
      zypper: 'nginx',
      brew: 'nginx',
    },
  },
  postgres: {
    title: 'PostgreSQL',
    // Debian keeps each version's server off PATH.
    executables: [
      ...[18, 17, 16, 15, 14].map((major) => `/usr/lib/postgresql/${major}/bin/postgres`),
      'postgres',
    ],
    packages: {
      'apt-get': '--no-install-recommends postgresql',
      dnf: 'postgresql-server',
      apk: 'postgresql',
      pacman: 'postgresql',
      zypper: 'postgresql-server',
      brew: 'postgresql',
    },
  },
  luacheck: {
    title: 'Luacheck',
    executables: ['luacheck'],
    packages: {
      'apt-get': '--no-install-recommends lua-check',
      apk: 'luacheck',
      pacman: 'luacheck',
      brew: 'luacheck',
    },
  },
  go: {
    title: 'Go',
    executables: ['go', '/usr/local/go/bin/go'],
    packages: { 'apt-get': 'golang-go', dnf: 'golang', apk: 'go', pacman: 'go', zypper: 'go', brew: 'go' },
  },
  sidekiq: {
    title: 'Sidekiq',
    executables: ['sidekiq'],
    packages: { 'apt-get': '--no-install-recommends ruby-sidekiq' },
  },
  sidekiqCron: {
    title: 'sidekiq-cron',
    executables: ['ruby'],
    gem: 'sidekiq-cron',
    packages: { 'apt-get': '--no-install-recommends ruby-sidekiq-cron' },
  },
  activejob: {
    title: 'ActiveJob',
    executables: ['ruby'],
    gem: 'activejob',
    packages: { 'apt-get': '--no-install-recommends ruby-activejob' },
  },
};

/** @param {keyof typeof PROGRAMS} name */
export function findProgram(name) {
  /** @type {Program} */
  const { executables, gem } = PROGRAMS[name];
  const path = executables.map(findExecutable).find(Boolean);
  if (!path || !gem) return path;
  return spawnSync(path, ['-e', `gem '${gem}'`], { stdio: 'ignore' }).status === 0 ? path : undefined;
}

/** @param {keyof typeof PROGRAMS} name */
export async function ensureProgram(name) {
  /** @type {Program} */
  const { title, executables, gem, packages } = PROGRAMS[name];
  if (!findProgram(name)) await installPackage(title, packages);

  const path = findProgram(name);
  if (path) return path;
  if (gem) throw new SetupError(`${title} was installed, but the Ruby on PATH lacks the gem ${gem}.`);
  throw new SetupError(`${title} was installed, but none of these was found: ${executables.join(', ')}.`);
}

/** Distributions package one version of Redis and few have Valkey, so others come from conda-forge. */
export function ensureServer(name = 'valkey-server', version = '') {
  const folder = fileURLToPath(new URL(`../node_modules/.cache/${name}${version}`, import.meta.url));
  const find = () => [...(version ? [] : [name]), `${folder}/bin/${name}`].map(findExecutable).find(Boolean);
  const micromamba = findExecutable('micromamba');
  if (!find() && micromamba)
    execFileSync(
      micromamba,
      ['create', '-qy', '-p', folder, '-c', 'conda-forge', version ? `${name}=${version}` : name],
      {
        stdio: 'ignore',
      },
    );

  const path = find();
  if (path) return path;
  throw new SetupError(`Put micromamba on PATH, which can install ${name}.`);
}
