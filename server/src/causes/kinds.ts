import { keyOf, PATTERN_CHARACTERS, patternOf, READ_CHARACTERS } from './pattern.ts';

// Most failures differ from an earlier one only in their ids and numbers, and a pattern is slow to make.

const MOST_KNOWN = 4000;

const UUID = String.raw`\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`;
const HEX_ID = String.raw`\b(?=[\da-f]{16,32}\b)[a-f]*\d[\da-f]*`;
/** Where `tokens.ts` asks which digits they are: a status, a mail code, or a term such as `sha256`. */
const TELLING = String.raw`(?<!\d\.)[345]\d\d(?!\d)|[45]\.\d\.\d|(?<=[A-Za-z][-_]?)\d{1,4}(?!\d)|2[Ff][Aa]`;
const INTERCHANGEABLE = new RegExp(String.raw`${UUID}|${HEX_ID}|(?<!\d)(?!${TELLING})\d+`, 'g');

/** Messages of one shape are masked in the same places. */
const shapeOf = (message: string) =>
  message.replace(INTERCHANGEABLE, (run) => (/\D/.test(run) ? 'a' : '').padEnd(run.length, '0'));

export interface Kind {
  pattern: string;
  /** Equal for the patterns of one cause. */
  key: string;
}

const byMessage = new Map<string, Kind>();
const byShape = new Map<string, Kind>();

function remember(kinds: Map<string, Kind>, text: string, kind: Kind): Kind {
  if (kinds.size === MOST_KNOWN) kinds.clear();
  kinds.set(text, kind);
  return kind;
}

function kindByShape(message: string): Kind {
  const shape = shapeOf(message);
  const known = byShape.get(shape);
  if (known) return known;

  const pattern = patternOf(message);
  const kind = { pattern, key: keyOf(pattern) };
  // A pattern can keep what a shape lacks, such as an exit code.
  const fitsShape = pattern.length < PATTERN_CHARACTERS && pattern.search(INTERCHANGEABLE) < 0;
  return fitsShape ? remember(byShape, shape, kind) : kind;
}

export function kindOf(error: string): Kind {
  // A piece of a string holds the whole of it in memory, and a copy does not.
  const message = error.length > READ_CHARACTERS ? structuredClone(error.slice(0, READ_CHARACTERS)) : error;
  return byMessage.get(message) ?? remember(byMessage, message, kindByShape(message));
}
