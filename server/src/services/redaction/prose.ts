import { tryParseJson } from '@queue-inspector/shared/adapters';
import { looksGenerated } from '../../lib/english.ts';
import { NAMING_KEY, VALUE_KEY } from './literals.ts';
import type { Rules } from './rules.ts';
import { execAt, type TextSpan, findSpans } from './spans.ts';
import { findValue } from './values.ts';

const URL_USER = String.raw`:\\?/\\?/[^\s/:@"]{0,200}:`;
/** What follows the colon is a port if it is only digits up to a slash. */
const URL_PASSWORD = new RegExp(
  String.raw`(?<=${URL_USER})(?:[^\s/"]+|(?!\d*\\?/)[^\s"@]{1,200})(?=@)|(?<=\w:)[^\s/:"]{1,200}(?=@tcp\()`,
  'g',
);
const CUT_URL_PASSWORD = new RegExp(String.raw`(?<=${URL_USER})[^\s/"]+$`, 'g');
const BEARER = /(?<=\bBearer )(?=[\w.~+/-]{0,40}\d|[\w.~+/-]{20})[\w.~+/=-]{6,}/gi;

const COLOUR = String.raw`(?:(?:\x1b|\\u001b)\[[\d;]{1,12}m)?`;
/** Such as `=`, `":`, `\"=>`, `]=` or an XML tag's end, but not the `::` of a Ruby constant. */
const SEPARATOR = String.raw`(?:[\])]|%5D)?\\*["']?[ \t]*(?:=>|=|:(?!:)|%3D)(?:\s{1,80}(?=")|[ \t]*)${COLOUR}|(?: [\w:]+="[^"<>]{0,300}"){0,5}>(?=[^<>]{1,4000}(?:</|$)|<!\[CDATA)`;
/** Between a flag such as `--password` and its value, on a command line or in a list of arguments. */
const AFTER_A_FLAG = String.raw`(?<=--[\w-]{0,60}\w)(?:[ \t]+(?![-\s])|\\*["'], ?(?=\\*["']))`;
/** As in "Invalid API key provided: …", where only its look shows that the next word is the value. */
const IN_A_SENTENCE = / (?:(?:provided|given|is|was):? )?(\\*["'`]?)([^\s"'`\\,;)]{3,500})/y;

const QUOTE = String.raw`\\*["']`;
const NAMED_BY = /(\w+)\\*["']?\s*(?::|=>?)\s*\\*["'][\w./[\] -]*$/;
const FIELD = new RegExp(String.raw`\b(\w+)((?:${QUOTE})? ?(?::|=>?) ?)`, 'g');
const SECOND_OF_PAIR = new RegExp(String.raw`${QUOTE}, ?`, 'y');
const FORM_PART = new RegExp(String.raw`${QUOTE}(?:\r?\n|(?:\\r)?\\n){2}([^\r\n\\]+)`, 'dy');
const PAIR_REACH = 300;

const INSERT = /\(([\w"`, \\]{1,2000})\)\s*values\s*/gi;
const SQL_PIECE = /'((?:[^'\\]|\\.|'')*)'?|[(),]|[^'(),]+/dg;

const parsePlainValue = (text: string) => (/^(?:true|false|\d{1,7})$/.test(text) ? tryParseJson(text) : text);

function findInSentence(text: string, at: number, key: string): TextSpan | undefined {
  const [whole = '', quote = '', value = ''] = execAt(IN_A_SENTENCE, text, at) ?? [];
  const word = value.replace(/[.:]+$/, '');
  const isPassword = /(?:password|passphrase)$/i.test(key);
  const isValue = /cv[cv]$/i.test(key)
    ? /^\d{3,4}$/.test(word)
    : looksGenerated(word, isPassword || quote ? 8 : 16) &&
      !/secrets?$/i.test(key) &&
      !/[=/]\w*[=/]|^[(<[]/.test(word);
  const from = at + whole.length - value.length;
  return isValue || (quote !== '' && key === 'PASSWORD') ? { from, to: from + word.length } : undefined;
}

/** For a key that is itself a value: `{name: 'token', value: …}`, `[["token", …]]` or a part of a form. */
function findInPair(text: string, from: number, to: number, key: string): TextSpan | undefined {
  const before = text.slice(Math.max(from - PAIR_REACH, 0), from);
  const between = /(?:\[|\],) ?\[\\*["'][\w-]*$/.test(before) && execAt(SECOND_OF_PAIR, text, to)?.[0];
  if (between) return findValue(text, to + between.length, key, '=');
  if (!NAMING_KEY.test(NAMED_BY.exec(before.slice(-80))?.[1] ?? '')) return undefined;
  const [partFrom, partTo] = execAt(FORM_PART, text, to)?.indices?.[1] ?? [];
  if (partFrom !== undefined && partTo !== undefined) return { from: partFrom, to: partTo };

  const start = from - before.length + Math.max(before.lastIndexOf('{'), before.lastIndexOf('<'), 0);
  const object = text.slice(start, to + text.slice(to, to + PAIR_REACH).search(/\}|(?<!=)>|$/));
  const field = [...object.matchAll(FIELD)].find(([, name = '']) => VALUE_KEY.test(name));
  return (
    field && findValue(text, start + field.index + field[0].length, key, (field[2] ?? '').replace(': ', ':'))
  );
}

/** The texts that an INSERT puts in secret columns. */
function findInserted(text: string, rules: Rules): TextSpan[] {
  const spans: TextSpan[] = [];
  for (const { 0: whole, 1: list = '', index } of text.matchAll(INSERT)) {
    const isSecret = list.split(',').map((column) => rules.isSecretKey(column));
    const rows = isSecret.includes(true) ? text.slice(index + whole.length) : '';
    let [column, depth] = [0, 0];
    for (const { 0: piece, indices } of rows.matchAll(SQL_PIECE)) {
      const [from = 0, to = 0] = indices?.[1] ?? [];
      if (depth === 0 && !/^[(,\s]+$/.test(piece)) break;
      if (piece === '(' && depth++ === 0) column = 0;
      else if (piece === ')') depth -= 1;
      else if (piece === ',' && depth === 1) column += 1;
      else if (to > from && isSecret[column])
        spans.push({ from: index + whole.length + from, to: index + whole.length + to });
    }
  }
  return spans;
}

/** Finds secrets in text such as an error, where one shows as `password=…`, `--password …` or `"token":"…"`. */
export function proseSearcher(rules: Rules): (text: string) => TextSpan[] {
  const keys = new RegExp(String.raw`((?:${rules.anyKey})[\w-]{0,30})(${SEPARATOR}|${AFTER_A_FLAG})?`, 'gi');

  function findAfter(text: string, { 0: whole, 1: end = '', 2: separator, index }: RegExpExecArray) {
    const before = text.slice(Math.max(index - 40, 0), index);
    const start = /(?<!\\|%\w?)[A-Za-z][\w-]*$/.exec(before)?.[0] ?? '';
    const [key, at] = [start + end, index + whole.length];
    if (!rules.isSecretKey(key)) return undefined;
    if (separator === undefined) return findInSentence(text, at, key) ?? findInPair(text, index, at, key);
    if (/(?<!=)>$/.test(separator) && !/(?<!\w)<[\w:-]*$/.test(before)) return undefined;
    const value = findValue(text, at, key, separator, before.endsWith(`/${start}`));
    return value && rules.hides(key, parsePlainValue(text.slice(value.from, value.to))) ? value : undefined;
  }

  return (text) => {
    const keyed: TextSpan[] = [];
    for (const match of text.matchAll(keys)) {
      const value = match.index >= (keyed.at(-1)?.to ?? 0) && findAfter(text, match);
      if (value) keyed.push(value);
    }
    return keyed.concat(
      text.includes('@') ? findSpans(text, URL_PASSWORD) : [],
      /bearer /i.test(text) ? findSpans(text, BEARER) : [],
      /insert /i.test(text) ? findInserted(text, rules) : [],
    );
  };
}

/** A cut can take away the `@` by which a URL's password is told from a port. */
export const findCutPassword = (text: string) => findSpans(text, CUT_URL_PASSWORD);
