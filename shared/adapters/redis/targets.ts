import type { Target } from '../ports/index.ts';

/** The arguments of `lua/common/targets.lua`: two lists, which Lua decodes far faster than a list of pairs. */
export const toColumns = (targets: Target[]) => ({
  ids: targets.map(({ id }) => id),
  versions: targets.map(({ version }) => version ?? false),
});
