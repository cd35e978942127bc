import { manifest, succeeds } from './project.mjs';
import { SetupError } from './terminal.mjs';

/**
 * Runs the pinned pnpm through npx, so that nobody has to install it.
 * @param {string} args
 */
export function pnpm(args) {
  const command = `npx -y ${manifest.packageManager} ${args}`;
  // `npm install --global` and `npm pack --dry-run` hand their flags down to us, and pnpm would obey them.
  const env = { npm_config_global: 'false', npm_config_dry_run: 'false' };
  if (!succeeds(command, { env })) throw new SetupError(`This failed, for the reason above:\n  ${command}`);
}
