import { readFileSync } from 'node:fs';

// The same folder whether this runs from `lua/` or from the bundle in `dist/`.
const root = new URL('../lua/', import.meta.url);

/** A script's text, with each `--#use path` line replaced by that file, once. */
export function readScript(path: string, included = new Set<string>()): string {
  if (included.has(path)) return '';
  included.add(path);
  return readFileSync(new URL(`${path}.lua`, root), 'utf8').replace(
    /^--#use (\S+)/gm,
    (_line, used: string) => readScript(used, included),
  );
}
