import { STATUS_CODES } from 'node:http';
import { tryParseJson } from '@queue-inspector/shared/adapters';
import type { Rules } from './rules.ts';
import { MASK, type Span, spansOf } from './spans.ts';

const URL_USER = String.raw`:\\?/\\?/[^\s/:@"]{0,200}:`;
const URL_PASSWORD = new RegExp(String.raw`(?<=${URL_USER})[^\s/"]+(?=@)|(?<=\w:)[^\s/:"]+(?=@tcp\()`, 'g');
const CUT_URL_PASSWORD = new RegExp(String.raw`(?<=${URL_USER})[^\s/"]+$`, 'g');
const BEARER = /(?<=\bBearer )(?=[\w.~+/-]{0,40}\d|[\w.~+/-]{20})[\w.~+/=-]{6,}/gi;

/** Such as `=`, `":`, `\"=>`, `]=` or an XML tag's end, but not the `::` of a Ruby constant. */
const SEPARATOR = String.raw`(?:[\])]|%5D)?\\*["']?[ \t]*(?:=>|=|:(?!:)|%3D)[ \t]*|>(?=[^<>]{1,4000}(?:</|$))`;

/** Between a flag such as `--password` and its value, on a command line or in a list of arguments. */
const AFTER_A_FLAG = String.raw`(?<=--[\w-]{0,60}\w)(?:[ \t]+(?![-\s])|\\*["'], ?(?=\\*["']))`;
const ABOUT_A_FLAG = /^(?:is|was|must|cannot|needs|requires|flag|option|argument|and|or)$/;

const WORD = String.raw`[^\s"'\\,;&)\]}[{]+`;
const BARE = new RegExp(String.raw`(?:(?:Bearer|Basic|Token) )?${WORD}`, 'iy');
/** A scheme and what follows it, or a list of cookies. */
const HEADER = new RegExp(
  String.raw`(?:(?:[A-Z][\w-]{1,20}|bearer|basic|token) )?${WORD}(?:(?<==)"[^"]*"|[,;] ?[\w.-]+=(?:${WORD})?){0,200}`,
  'y',
);

const VERDICT =
  /^(?:null|<|<nil>|nil|undefined|EOF|expired|invalid(?:_grant|_client)?|missing|required|revoked|timeout|unauthorized|forbidden)$/i;

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

/** Where the quote that closes `opener` begins. Each level of nesting escapes it further. */
function endOfQuoted(text: string, from: number, opener: string): number {
  const [quote, depth] = [opener.at(-1), opener.length - 1];
  for (let at = from, slashes = 0; at < text.length; at++) {
    if (text[at] === quote && (slashes < depth || slashes % (2 * depth + 2) === depth))
      return at - Math.min(slashes, depth);
    slashes = text[at] === '\\' ? slashes + 1 : 0;
  }
  return text.length;
}

function endOfBrackets(text: string, from: number): number {
  for (let at = from, depth = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (`"'`.includes(character)) at = endOfQuoted(text, at + 1, character);
    else if ('[{('.includes(character)) depth += 1;
    else if (']})'.includes(character) && --depth === 0) return at + 1;
  }
  return text.length;
}

/** In "cannot refresh token: connection refused", the sentence just goes on. */
function goesOn(key: string, word: string, after: string): boolean {
  if (/(?:Error|Exception)$/.test(key) || after.startsWith(` ${STATUS_CODES[word]}`)) return true;
  const wording = /(?:tokens?|credentials?|secret|jwt|pass)$/i.test(key)
    ? /^(?:[A-Z]?[a-z]{2,}){1,3}$/
    : /^[a-z]+$/;
  return word.length < 20 && wording.test(word) && /^[ :]/.test(after);
}

/** The stretch of text that is the value of a key. */
function valueAt(text: string, at: number, key: string, separator: string): Span | undefined {
  if (separator === '>') return { from: at, to: at + matchAt(/[^<]*/y, text, at).length };
  const opener = matchAt(/\\*["']/y, text, at);
  if (opener) {
    // The quote that ends a JSON string such as "Password:" begins no value.
    if (/^[:=] ?$/.test(separator) && /^"(?:[,:\]}]|$)/.test(text.slice(at, at + 2))) return undefined;
    return { from: at + opener.length, to: endOfQuoted(text, at + opener.length, opener) };
  }
  if (separator.trim() === '') {
    const argument = matchAt(/[^\s"\\]+/y, text, at);
    return argument && !ABOUT_A_FLAG.test(argument) ? { from: at, to: at + argument.length } : undefined;
  }
  const quote = /^\\*"/.exec(separator)?.[0] ?? '';
  const shown = quote + MASK + quote;
  if (matchAt(/[[{(]/y, text, at)) return { from: at, to: endOfBrackets(text, at), shown };

  const word = matchAt(/(?:authorization|cookies?)$/i.test(key) ? HEADER : BARE, text, at);
  const to = at + word.length;
  const isProse = VERDICT.test(word) || (separator === ': ' && goesOn(key, word, text.slice(to, to + 40)));
  return word && !isProse ? { from: at, to, shown } : undefined;
}

/** Finds secrets in text such as an error, where one shows as `password=…`, `--password …` or `"token":"…"`. */
export function proseSearcher(rules: Rules): (text: string) => Span[] {
  const keys = new RegExp(String.raw`((?:${rules.anyKey})[\w-]{0,30})(${SEPARATOR}|${AFTER_A_FLAG})`, 'gi');
  return (text) => {
    const spans: Span[] = [];
    for (const { 0: whole, 1: end = '', 2: separator = '', index } of text.matchAll(keys)) {
      if (index < (spans.at(-1)?.to ?? 0)) continue;
      const before = text.slice(Math.max(index - 40, 0), index);
      const key = (/(?<!\\|%\w?)[A-Za-z][\w-]*$/.exec(before)?.[0] ?? '') + end;
      if (!rules.isSecretKey(key) || (separator === '>' && !/(?<!\w)<[\w:-]*$/.test(before))) continue;
      const value = valueAt(text, index + whole.length, key, separator);
      if (value && rules.hides(key, plainValueOf(text.slice(value.from, value.to)))) spans.push(value);
    }
    if (text.includes('@')) spans.push(...spansOf(text, URL_PASSWORD));
    return /bearer /i.test(text) ? [...spans, ...spansOf(text, BEARER)] : spans;
  };
}

const plainValueOf = (text: string) => (/^(?:true|false|\d{1,7})$/.test(text) ? tryParseJson(text) : text);

/** A cut can take away the `@` by which a URL's password is told from a port. */
export const findCutPassword = (text: string) => spansOf(text, CUT_URL_PASSWORD);
