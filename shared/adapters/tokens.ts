import { z } from 'zod';
import { InspectorError } from '../contracts/index.ts';
import type { Target } from './adapter.ts';

const isLuaText = (value: unknown) => typeof value === 'string' && value.isWellFormed();

/** Text that Lua's JSON decoder accepts. */
export const LuaText = z.string().refine(isLuaText);

export function encodeToken(value: unknown): string {
  return Buffer.from(JSON.stringify(value)).toString('base64url');
}

function decodeToken<Value>(token: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(Buffer.from(token, 'base64url').toString()));
  } catch {
    return undefined;
  }
}

export function decodeCursor<Value>(cursor: string, schema: z.ZodType<Value>): Value {
  const value = decodeToken(cursor, schema);
  if (value !== undefined) return value;
  throw new InspectorError(
    'invalid_cursor',
    'That cursor is not one of this list’s. Start from the first page.',
  );
}

export function encodeRef({ id, pin }: Required<Target>): string {
  return encodeToken([id, pin]);
}

/** One check, since a command has hundreds and a tuple schema is several times slower. */
const Ref = z.custom<[string, string]>(
  (ref) => Array.isArray(ref) && ref.length === 2 && ref.every(isLuaText),
);

export function decodeRef(ref: string): Required<Target> {
  const parts = decodeToken(ref, Ref);
  if (parts) return { id: parts[0], pin: parts[1] };
  throw new InspectorError(
    'invalid_request',
    '`refs` takes the `ref` of a listed job. For job ids, use `ids`.',
  );
}
