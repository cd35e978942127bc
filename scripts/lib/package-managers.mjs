import { findExecutable } from './executables.mjs';
import { succeeds } from './project.mjs';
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

/** @typedef {Partial<Record<(typeof PACKAGE_MANAGERS)[number]['name'], string>>} Packages What to ask for. */

/**
 * @param {string} title
 * @param {Packages} packages
 */
export async function installPackage(title, packages) {
  const able = PACKAGE_MANAGERS.filter(({ name }) => packages[name]);
  const manager = able.find(({ name }) => findExecutable(name));
  if (!manager) {
    const problem = `${title} was not found, nor a package manager to install it. Put it on PATH, or use one of:`;
    const commands = able.map((known) => installCommand(known, packages));
    throw new SetupError([problem, ...commands].join('\n  '));
  }

  const lacksRoot = manager.needsRoot && process.getuid?.() !== 0;
  const useSudo = lacksRoot && canUseSudo();
  const command = installCommand(manager, packages, useSudo);

  if (lacksRoot && !useSudo) {
    throw new SetupError(`${title} was not found. Run this as root, then try again:\n  ${command}`);
  }
  say(`${title} was not found. This installs it:\n  ${command}`);
  if (someoneIsWatching() && !(await confirm('Run it now?'))) {
    throw new SetupError(`Nothing was installed. When you are ready, run:\n  ${command}`);
  }
  if (!succeeds(command, { env: { DEBIAN_FRONTEND: 'noninteractive' } })) {
    throw new SetupError(`${title} could not be installed. Run this yourself, then try again:\n  ${command}`);
  }
}

/**
 * @param {(typeof PACKAGE_MANAGERS)[number]} manager
 * @param {Packages} packages
 */
function installCommand(manager, packages, useSudo = false) {
  const program = useSudo ? `sudo ${manager.name}` : manager.name;
  const install = `${program} ${manager.install} ${packages[manager.name]}`;
  return 'refresh' in manager ? `${program} ${manager.refresh} && ${install}` : install;
}

/** With nobody there to type a password, sudo helps only if it needs none. */
function canUseSudo() {
  if (!findExecutable('sudo')) return false;
  return someoneIsWatching() || succeeds('sudo -n true', { stdio: 'ignore' });
}
