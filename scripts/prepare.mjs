// Builds `dist` for `npm pack` and for installs from git. pnpm runs this hook too, from inside the very
// install that it would start.
import { build, install } from './lib/workspace.mjs';

if (process.env.npm_config_user_agent?.startsWith('npm/')) {
  install({ buildSqlite: false });
  build();
}
