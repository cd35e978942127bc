import { z } from 'zod';
import { InspectorError } from '../../contracts/index.ts';
import type { Target } from '../ports/index.ts';
import { tryParseJson } from './text.ts';

const isLuaText = (value: unknown) => typeof value === 'string' && value.isWellFormed();

/** Text that Lua's JSON decoder accepts. */
export const LuaText = z.string().refine(isLuaText);

export function encodeToken(value: unknown): string {
  return Buffer.from(JSON.stringify(value)).toString('base64url');
}

const decodeToken = (token: string) => tryParseJson(Buffer.from(token, 'base64url').toString());

export function decodeCursor<Value>(cursor: string, schema: z.ZodType<Value>): Value {
  const value = schema.safeParse(decodeToken(cursor)).data;
  if (value !== undefined) return value;
  throw new InspectorError(
    'invalid_cursor',
    'That cursor is not one of this list’s. Start from the first page.',
  );
}

export function encodeRef({ id, version }: Required<Target>): string {
  return encodeToken([id, version]);
}

/** Not a schema, since a command has hundreds and one is several times slower. */
const isRef = (parts: unknown): parts is [string, string] =>
  Array.isArray(parts) && parts.length === 2 && parts.every(isLuaText);

export function decodeRef(ref: string): Required<Target> {
  const parts = decodeToken(ref);
  if (isRef(parts)) return { id: parts[0], version: parts[1] };
  throw new InspectorError(
    'invalid_request',
    '`refs` takes the `ref` of a listed job. For job ids, use `ids`.',
  );
}
