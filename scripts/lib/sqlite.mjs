// The ledger's driver is an optional dependency, so pnpm carries on in silence when its compile fails.
import { findExecutable } from './executables.mjs';
import { pnpm } from './pnpm.mjs';
import { succeeds } from './project.mjs';
import { SetupError, say } from './terminal.mjs';

const COMPILER_TOOLS = ['python3', 'make', 'cc', 'c++'];

/** From Node 22 on, the driver's package holds its binaries. */
export const sqliteNeedsBuilding = parseInt(process.versions.node) < 22;
const driver = sqliteNeedsBuilding ? 'better-sqlite3' : 'better-sqlite3-13';

export function ensureSqlite() {
  if (loads()) return;
  if (sqliteNeedsBuilding) {
    say('Building the SQLite driver…');
    pnpm(`rebuild ${driver}`);
    if (loads()) return;
  }
  throw new SetupError(`The SQLite driver (${driver}), which keeps the ledger, does not load. ${remedy()}`);
}

function loads() {
  return succeeds(`"${process.execPath}" -e "require('${driver}')(':memory:')"`, { stdio: 'ignore' });
}

function remedy() {
  if (!sqliteNeedsBuilding) return 'Delete node_modules and try again.';
  const missing = COMPILER_TOOLS.filter((tool) => !findExecutable(tool));
  const fix =
    missing.length > 0
      ? `It must be compiled here, and these tools are missing: ${missing.join(', ')}.\nInstall them`
      : 'Its compile failed.\nFix the error above';
  return `${fix} and try again, or use Node 22 or later, which needs no compiler.`;
}
