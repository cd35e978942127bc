import { spawnSync } from 'node:child_process';
import { findExecutable } from './executables.mjs';
import { SetupError, confirm, say, someoneIsWatching } from './terminal.mjs';

/** The first one on PATH is used. `refresh` fetches the package lists that a fresh machine lacks. */
const PACKAGE_MANAGERS = /** @type {const} */ ([
  { name: 'apt-get', refresh: 'update', install: 'install -y', needsRoot: true },
  { name: 'dnf', install: 'install -y', needsRoot: true },
  { name: 'apk', install: 'add --no-cache', needsRoot: true },
  { name: 'pacman', install: '-S --needed --noconfirm', needsRoot: true },
  { name: 'zypper', install: '--non-interactive install', needsRoot: true },
  { name: 'brew', install: 'install', needsRoot: false },
]);

/** @typedef {Record<(typeof PACKAGE_MANAGERS)[number]['name'], string>} Packages What to ask each manager for. */

/**
 * @param {string} title
 * @param {Packages} packages
 */
export async function installPackage(title, packages) {
  const manager = PACKAGE_MANAGERS.find(({ name }) => findExecutable(name));
  if (!manager) {
    const options = PACKAGE_MANAGERS.map((known) => commandsFor(known, packages).join(' && '));
    throw new SetupError(
      `${title} was not found, nor a package manager to install it with. Put it on PATH, or use one of:\n` +
        options.map((option) => `  ${option}`).join('\n'),
    );
  }

  const lacksRoot = manager.needsRoot && process.getuid?.() !== 0;
  const useSudo = lacksRoot && canUseSudo();
  const commands = commandsFor(manager, packages).map((command) => (useSudo ? `sudo ${command}` : command));
  const shown = `\n  ${commands.join(' && ')}`;

  if (lacksRoot && !useSudo) {
    throw new SetupError(`${title} was not found. Run this as root, then try again:${shown}`);
  }
  say(`${title} was not found. This installs it:${shown}`);
  if (someoneIsWatching() && !(await confirm('Run it now?'))) {
    throw new SetupError(`Nothing was installed. When you are ready, run:${shown}`);
  }
  if (!commands.every(succeeds)) {
    throw new SetupError(`${title} could not be installed. Run this yourself, then try again:${shown}`);
  }
}

/**
 * @param {(typeof PACKAGE_MANAGERS)[number]} manager
 * @param {Packages} packages
 */
function commandsFor(manager, packages) {
  const install = `${manager.name} ${manager.install} ${packages[manager.name]}`;
  return 'refresh' in manager ? [`${manager.name} ${manager.refresh}`, install] : [install];
}

/** With nobody there to type a password, sudo helps only if it needs none. */
function canUseSudo() {
  if (!findExecutable('sudo')) return false;
  return someoneIsWatching() || spawnSync('sudo', ['-n', 'true']).status === 0;
}

/** @param {string} command */
function succeeds(command) {
  const { status } = spawnSync(command, {
    shell: true,
    stdio: ['inherit', process.stderr, process.stderr],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return status === 0;
}
