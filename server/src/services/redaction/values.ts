import { STATUS_CODES } from 'node:http';
import { isCommonWord, looksGenerated, namesFailure } from '../../lib/english.ts';
import { execAt, MASK, type TextSpan } from './spans.ts';

// Where the value that follows a secret key in prose ends, and whether it is a value at all.

const ABOUT_A_FLAG = /^(?:is|was|must|cannot|needs|requires|flag|option|argument|and|or)$/;

const WORD = String.raw`[^\s"'\\,;&)\]}[{\x1b]+`;
const BARE = new RegExp(String.raw`(?:(?:Bearer|Basic|Token) )?${WORD}`, 'iy');
/** People put `&`, `,` and `;` in passwords. One ends the value only where another key follows. */
const PASSWORD = new RegExp(String.raw`${WORD}(?:[,;&](?![\w.[\]%;-]{1,60}(?:=|%3D))${WORD}){0,20}`, 'y');
/** A scheme and what follows it, or a list of cookies. */
const HEADER = new RegExp(
  String.raw`(?:(?:[A-Z][\w-]{1,20}|bearer|basic|token) )?${WORD}(?:(?<==)"[^"]*"|[,;] ?[\w.-]+=(?:${WORD})?){0,200}`,
  'y',
);

/** The lines that YAML indents under `|` or `>`. */
const BLOCK = /[|>][+-]?\r?\n([ \t]+)[^\n]*(?:\n\1[^\n]*){0,200}/y;

const VERDICT =
  /^(?:null|<|<nil>|nil|undefined|EOF|YES|NO|expired|invalid(?:_grant|_client)?|missing|required|revoked|timeout|unauthorized|forbidden)$/i;
const CODE = /^(?:E[A-Z]{4,}|[A-Z][A-Za-z:]+(?:Error|Exception)|x509|oauth2|http2):?$/;

const matchAt = (pattern: RegExp, text: string, at: number) => execAt(pattern, text, at)?.[0] ?? '';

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
function goesOn(key: string, value: string, after: string): boolean {
  const word = value.replace(/[:.]$/, '');
  if (/(?:Error|Exception)$/.test(key) || CODE.test(value)) return true;
  if (word in STATUS_CODES) return !/cv[cv]$/i.test(key);
  if (!/^[A-Za-z_ ]{1,40}$/.test(word)) return false;
  if (namesFailure(word) && word.split(' ').every(isCommonWord)) return true;
  if (word === value && !/^ (?![\w-]+[:=])/.test(after)) return false;
  const isToken = /(?:tokens?|credentials?|secret|jwt)$/i.test(key);
  return isToken ? word.length < 20 && /^(?:[A-Z]?[a-z]{2,}){1,3}$/.test(word) : isCommonWord(word);
}

function wordAt(text: string, at: number, key: string, separator: string): string {
  if (/(?:authorization|cookies?)$/i.test(key)) return matchAt(HEADER, text, at);
  return matchAt(/pass|pw/i.test(key) && !separator.includes('"') ? PASSWORD : BARE, text, at);
}

/** The stretch of text that is the value of a key. `isInPath` says that the key ends a path or a URL. */
export function findValue(
  text: string,
  at: number,
  key: string,
  separator: string,
  isInPath = false,
): TextSpan | undefined {
  if (separator.endsWith('>') && !separator.endsWith('=>'))
    return { from: at, to: at + matchAt(/<!\[CDATA\[[^]{0,4000}?\]\]>|[^<]*/y, text, at).length };
  const opener = matchAt(/\\*["']/y, text, at);
  if (opener) {
    // The quote that ends a JSON string such as "Password:" begins no value.
    if (/^[:=] ?$/.test(separator) && /^"(?:[,:\]}]|$)/.test(text.slice(at, at + 2))) return undefined;
    const [from, to] = [at + opener.length, endOfQuoted(text, at + opener.length, opener)];
    // As in a parser's "Unexpected token: '}'".
    return separator === ': ' && to - from === 1 && /\W/.test(text.charAt(from)) ? undefined : { from, to };
  }
  if (separator.trim() === '') {
    const argument = matchAt(/[^\s"\\]+/y, text, at);
    return argument && !ABOUT_A_FLAG.test(argument) ? { from: at, to: at + argument.length } : undefined;
  }
  const quote = /^\\*"/.exec(separator)?.[0] ?? '';
  const shown = quote + MASK + quote;
  if (matchAt(/[[{(]/y, text, at)) return { from: at, to: endOfBrackets(text, at), shown };

  const word = matchAt(BLOCK, text, at) || wordAt(text, at, key, separator);
  const to = at + word.length;
  if (!word || VERDICT.test(word)) return undefined;
  if (isInPath && separator.includes(':') && !looksGenerated(word)) return undefined;
  return separator === ': ' && goesOn(key, word, text.slice(to, to + 40))
    ? undefined
    : { from: at, to, shown };
}
