import { ensureProgram } from '../programs.mjs';
import { manifest } from './project.mjs';
import { SetupError, say } from './terminal.mjs';
import { setUpWorkspace } from './workspace.mjs';

/**
 * Does all that a command needs first, or explains what stands in the way and exits.
 * @param {import('../programs.mjs').ProgramName[]} programs
 */
export async function setUp(...programs) {
  try {
    checkNodeVersion();
    // Programs come first: any question is asked before the long wait, not after it.
    for (const program of programs) await ensureProgram(program);
    setUpWorkspace();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(`\n${error.message}`);
    process.exit(1);
  }
}

function checkNodeVersion() {
  const oldest = manifest.engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  throw new SetupError(
    `Queue Inspector needs Node ${oldest} or later, and this is ${process.versions.node}.`,
  );
}
