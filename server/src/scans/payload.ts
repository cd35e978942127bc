import { tryParseJson } from '@queue-inspector/shared/adapters';
import { isLosslessNumber, parse as parseLosslessly, stringify } from 'lossless-json';

const DEEPEST = 6;
const MOST_LEAVES = 200;

/** `$.items[0].sku` and `items.0.sku` are the same path. */
export function stepsOf(path: string): string[] {
  return path
    .replace(/^\$(?=[.[])/, '')
    .replace(/\[(\d+)\]/g, '.$1')
    .split('.')
    .filter(Boolean);
}

/** A number of 16 digits or more may not survive the quick parser. */
function parse(text: string): unknown {
  const quick = tryParseJson(text);
  if (quick === undefined || !/[:,[]\s*-?\d[\d.]{15}/.test(text)) return quick;
  try {
    return parseLosslessly(text);
  } catch {
    return quick;
  }
}

const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !isLosslessNumber(value);

/** One payload that is nested too deeply to spell out must not end a whole search. */
function textOf(value: unknown): string | undefined {
  try {
    return typeof value === 'string' ? value : stringify(value);
  } catch {
    return undefined;
  }
}

/** A key may hold dots, so each way of splitting the path is tried. */
function descend(value: unknown, steps: string[]): unknown {
  if (steps.length === 0) return value;
  if (!isBranch(value)) return undefined;
  for (let taken = 1; taken <= steps.length; taken++) {
    const key = steps.slice(0, taken).join('.');
    const found = Object.hasOwn(value, key) ? descend(value[key], steps.slice(taken)) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The value at each path, as text. */
export function valuesAt(payload: string, paths: string[][]): (string | undefined)[] {
  const root = parse(payload);
  return paths.map((steps) => textOf(descend(root, steps)));
}

/** The first plain values of a payload, by path. */
export function leavesOf(payload: string): Map<string, string> {
  const leaves = new Map<string, string>();
  function visit(value: unknown, path: string[]): void {
    if (!isBranch(value) && path.length > 0) leaves.set(path.join('.'), textOf(value) ?? '');
    if (!isBranch(value) || path.length === DEEPEST) return;
    for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 5 : MOST_LEAVES)) {
      if (leaves.size < MOST_LEAVES) visit(value[key], [...path, key]);
    }
  }
  visit(parse(payload), []);
  return leaves;
}

/** The payload with JSON's escapes spelled out, since `é` may be stored as `\u00e9` and `/` as `\/`. */
export function unescaped(payload: string): string {
  return payload.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (escape) => JSON.parse(`"${escape}"`));
}
