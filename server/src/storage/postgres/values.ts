import { type CustomTypesConfig, TypeOverrides, types } from 'pg';

// PostgreSQL's text cannot hold U+0000, and a job's id or a queue's name can. A noncharacter escapes it.
const escapeText = (text: string) => text.replaceAll('\uffff', '\uffff1').replaceAll('\0', '\uffff0');
const unescapeText = (text: string) =>
  text.replace(/\uffff([01])/g, (_, code) => (code === '0' ? '\0' : '\uffff'));

export function toParameter(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toParameter);
  return typeof value === 'string' ? escapeText(value) : value;
}

/** Reads values as SQLite gives them. No number that is stored is too large for JavaScript. */
export function createParsers(): CustomTypesConfig {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  parsers.setTypeParser(types.builtins.NUMERIC, Number);
  parsers.setTypeParser(types.builtins.TEXT, unescapeText);
  return parsers;
}
