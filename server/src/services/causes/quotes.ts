import { FAILURE_WORD } from '../../lib/english.ts';
import { BEFORE_A_USERS_CODE } from './numbers.ts';
import { PLACEHOLDERS } from './token.ts';

// Quoted text is usually a user's value, which is incidental, and sometimes a name from the code, which is not.

const QUOTED =
  /(?<![\w\\])(?:"((?:[^"\\]|\\.)*)"|['`]((?:[^'`]|(?<=\w)'(?=[A-Za-z]))*)['`](?!\w)|[“‘]([^”’]*)[”’])/g;

const NAME = /^[\w$@#<[.][\w$@#.:?!=/<>[\]-]{0,80}$/;

const BEFORE_A_NAME =
  /\b(?:reading|setting|propert(?:y|ies)|method|constant|variable|column|relation|table|constraint|index|key|field|attribute|module|package|class|function|template|type|param(?:eter)?|argument|keyword|association|scope|command|handler|task|model|key not found|missing|required|var|unknown job|exec|KeyError|:in|failed on the)s?:? ?\(?$|"path": ?\[ ?(?:"\w+", ?)*$/i;

/** Such as `ECONNRESET` or `STRIPE_KEY`. */
const CONSTANT = /^(?:E(?:CONN|TIMED|NOT|HOST|NET|ADDR)[A-Z]+|[A-Z]+(?:_[A-Z]+)+)$/;

const CALL = /^[\w$.]+\(\)$/;

const AFTER_A_NAME =
  /^\)? (?:is (?:not a function|not defined|required|missing|not allowed|undefined)|must |cannot be |failed on the|of (?:undefined|null|relation))/;

const BEFORE_A_VERDICT =
  /\b(?:error|errors|code|status|reason|said|message|msg|details?|description|desc|type|expected(?=")|received(?=")|\w+_(?:code|description|reason))["']? ?(?::|=>?)? ?\[?$/i;

const isKey = (after: string) => /^ ?(?::(?! )|=>|: ?["'[{\d]|: ?(?:true|false|null))/.test(after);

/** Such as `card declined` or `rate_limit_exceeded`. */
const isReason = (text: string) =>
  /^\p{L}+(?:[ _]\p{L}+){1,5}$/u.test(text) &&
  FAILURE_WORD.test(text.replaceAll('_', ' ').replace(/\bnot?\b(?! (?:found|allowed|such))/gi, ''));

function isTelling(text: string, before: string, after: string): boolean {
  if (BEFORE_A_USERS_CODE.test(before)) return false;
  if (CONSTANT.test(text) || CALL.test(text)) return true;
  if (/^[\w.]+$/.test(text) && (after.startsWith('=') || before.endsWith('at path '))) return true;
  if (BEFORE_A_VERDICT.test(before) || isReason(text)) return true;
  // A URL, a host or a statement.
  if (text.replace(/^\w+:\/\//, '').search(PLACEHOLDERS.pattern) === 0) return true;
  if (!NAME.test(text)) return false;
  return BEFORE_A_NAME.test(before) || AFTER_A_NAME.test(after) || (/[{,] ?$/.test(before) && isKey(after));
}

export function maskQuotedValues(message: string): string {
  if (!/["'`“‘]/.test(message)) return message;
  return message.replace(QUOTED, (whole: string, double, single, curly, at: number) => {
    const before = message.slice(Math.max(at - 30, 0), at);
    const after = message.slice(at + whole.length, at + whole.length + 30);
    return isTelling(double ?? single ?? curly, before, after) ? whole : `${whole[0]}<value>${whole.at(-1)}`;
  });
}
