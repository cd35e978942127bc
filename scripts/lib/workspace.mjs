import { pnpm } from './pnpm.mjs';
import { ensureSqlite, sqliteNeedsBuilding } from './sqlite.mjs';
import { unlessUpToDate } from './stamps.mjs';
import { say } from './terminal.mjs';

const INSTALL = {
  name: 'install',
  inputs: ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  outputs: ['server/node_modules', 'web/node_modules', 'e2e/node_modules'],
};

const BUILD = {
  name: 'build',
  inputs: [...INSTALL.inputs, 'tsconfig.base.json', 'server', 'web', 'shared', 'lua'],
  outputs: ['dist/cli.js', 'dist/web/index.html'],
};

/** Takes a checkout, however fresh or stale, to a `dist/cli.js` that runs. */
export function setUpWorkspace() {
  install({ buildSqlite: sqliteNeedsBuilding });
  ensureSqlite();
  build();
}

/** @param {{ buildSqlite: boolean }} options */
export function install({ buildSqlite }) {
  unlessUpToDate(INSTALL, () => {
    say('Installing dependencies…');
    if (buildSqlite)
      say('If no prebuilt SQLite driver can be downloaded, compiling one takes a few minutes.');
    // The build tools are needed even where NODE_ENV is production.
    const flags = '--frozen-lockfile --prod=false --config.confirmModulesPurge=false --loglevel=error';
    pnpm(`install ${flags}${buildSqlite ? '' : ' --ignore-scripts'}`);
  });
}

export function build() {
  unlessUpToDate(BUILD, () => {
    say('Building…');
    pnpm('-r build');
  });
}
