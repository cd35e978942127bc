import { tryParseJson } from '@queue-inspector/shared/adapters';
import type { Arguments, BackendManifest } from '@queue-inspector/shared/backends';
import { isLosslessNumber, parse as parseLosslessly, stringify } from 'lossless-json';

const DEEPEST = 6;
const MOST_LEAVES = 200;

/** `$.items[0].sku` and `items.0.sku` are the same path. */
export function splitPath(path: string): string[] {
  return path
    .trim()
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
function toText(value: unknown): string | undefined {
  try {
    return typeof value === 'string' ? value : stringify(value);
  } catch {
    return undefined;
  }
}

/** A key may hold dots, so each way of splitting the path is tried. */
function descend(value: unknown, segments: string[]): unknown {
  if (segments.length === 0) return value;
  // An array's `length` is no part of the payload.
  if (!isBranch(value) || (Array.isArray(value) && segments[0] === 'length')) return undefined;
  for (let taken = 1; taken <= segments.length; taken++) {
    const key = segments.slice(0, taken).join('.');
    const found = Object.hasOwn(value, key) ? descend(value[key], segments.slice(taken)) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

type Shape = Pick<BackendManifest, 'argumentsIn'>;

/** The arguments that have keys. Applications often pass one as JSON text. */
function hashesAmong({ searched }: Arguments): unknown[] {
  return searched
    .map((value) => (typeof value === 'string' && value.startsWith('{') ? parse(value) : value))
    .filter((value) => isBranch(value) && !Array.isArray(value));
}

/** The payload as stored comes first, then the handler's arguments, and last the fields of their wrapper. */
function lookUp(root: unknown, args: Arguments | undefined, segments: string[]): unknown[] {
  const stored = descend(root, segments);
  if (!args || (stored !== undefined && stored !== args.wrapper)) return [stored];
  const found = [args.list, ...hashesAmong(args)].map((value) => descend(value, segments));
  return found.some((value) => value !== undefined) ? found : [descend(args.wrapper, segments)];
}

/** The values at each path, as text: several where several arguments have it. Undefined unless it is JSON. */
export function valuesAt(payload: string, paths: string[][], shape: Shape = {}): string[][] | undefined {
  const root = parse(payload);
  if (root === undefined) return undefined;
  const args = shape.argumentsIn?.(root);
  return paths.map((segments) => lookUp(root, args, segments).flatMap((value) => toText(value) ?? []));
}

/** The first plain values of a payload, by path. `byName` leaves out the position of an argument that has keys. */
export function listLeaves(payload: string, shape: Shape = {}, byName = false): Map<string, string> {
  const leaves = new Map<string, string>();
  function visit(value: unknown, path: string[]): void {
    if (!isBranch(value) && path.length > 0) leaves.set(path.join('.'), toText(value) ?? '');
    if (!isBranch(value) || path.length === DEEPEST) return;
    for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 5 : MOST_LEAVES)) {
      if (leaves.size < MOST_LEAVES) visit(value[key], [...path, key]);
    }
  }
  const root = parse(payload);
  const args = shape.argumentsIn?.(root);
  const hashes = args && byName ? hashesAmong(args) : [];
  for (const value of hashes.length > 0 ? hashes : [args?.list ?? root]) visit(value, []);
  return leaves;
}

/** The payload with JSON's escapes spelled out, since `é` may be stored as `\u00e9` and `/` as `\/`. */
export function unescaped(payload: string): string {
  return payload.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (escape) => JSON.parse(`"${escape}"`));
}
