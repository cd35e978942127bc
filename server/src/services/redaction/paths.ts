import { railsArgumentPaths } from '@queue-inspector/shared/backends';
import type { JSONPath } from 'jsonc-parser';
import { splitPath } from '../payloads/paths.ts';

const ROOTS = [[], ...railsArgumentPaths];

const isIndex = (step = '') => /^\d+$/.test(step);

/** Tells whether a value is at or under a configured path. As in a search, a path of keys also fits each argument. */
export function pathMatcher(paths: string[]): (path: JSONPath) => boolean {
  const secrets = paths
    .map(splitPath)
    .filter((steps) => steps.length > 0)
    .flatMap((steps) => (isIndex(steps[0]) || steps[0] === '*' ? [steps] : [steps, ['#', ...steps]]))
    .flatMap((steps) => ROOTS.map((root) => [...root.map(String), ...steps]));
  const fits = (wanted: string, step?: string) =>
    wanted === step || wanted === '*' || (wanted === '#' && isIndex(step));

  return (path) => {
    if (secrets.length === 0) return false;
    const steps = path.flatMap((step) => String(step).split('.'));
    return secrets.some(
      (secret) =>
        secret.length <= steps.length && secret.every((wanted, index) => fits(wanted, steps[index])),
    );
  };
}
