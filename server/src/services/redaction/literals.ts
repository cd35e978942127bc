import { type JSONPath, visit } from 'jsonc-parser';
import { looksGenerated } from '../../lib/english.ts';
import type { Rules } from './rules.ts';
import { type TextSpan, findSpans } from './spans.ts';

/** A plain value of some JSON, or a key that is long enough to be a secret itself. */
export interface Literal extends TextSpan {
  value: unknown;
  path: JSONPath;
  isKey?: boolean;
}

const SHORTEST_SECRET_KEY = 16;

/** Reads as much as there is of text that was cut short. Throws where it is nested too deeply. */
export function readLiterals(text: string): { literals: Literal[]; isJson: boolean } {
  const literals: Literal[] = [];
  let isJson = true;
  visit(
    text,
    {
      onError: () => void (isJson = false),
      onObjectProperty(value, from, length) {
        if (value.length >= SHORTEST_SECRET_KEY)
          literals.push({ value, from, to: from + length, path: [], isKey: true });
      },
      onLiteralValue: (value: unknown, from, length, _line, _column, getPath) =>
        void literals.push({ value, from, to: from + length, path: getPath() }),
    },
    { disallowComments: true },
  );
  return { literals, isJson };
}

export const NAMING_KEY =
  /^(?:name|key|field|label|header|id|type|(?:field|param(?:eter)?|header|attribute)_?(?:name|key))$/i;
export const VALUE_KEY =
  /^(?:values?|val|(?:field|param(?:eter)?|header|attribute|string|new|old)_?value|answer|content)$/i;

/**
 * Tells the values that a neighbour names as secret: `{"name":"password","value":…}` in any order,
 * `[["token",…]]` and `["--token",…]`.
 */
export function findNamedValues(literals: Literal[], rules: Rules): (path: JSONPath) => boolean {
  const [objects, items] = [new Set<string>(), new Set<string>()];
  for (const [index, { value, path }] of literals.entries()) {
    if (typeof value !== 'string' || !/^[\w./[\] -]{1,60}$/.test(value) || !rules.isSecretKey(value))
      continue;
    const [parent, last] = [path.slice(0, -1), path.at(-1)];
    if (typeof last === 'string' && NAMING_KEY.test(last)) objects.add(parent.join());
    const next = literals[index + 1]?.value;
    const precedesValue = typeof next === 'string' && looksGenerated(next) && !rules.isSecretKey(next);
    const isNamed =
      value.startsWith('--') || precedesValue || (last === 0 && typeof parent.at(-1) === 'number');
    if (typeof last === 'number' && isNamed && !value.includes(' ')) items.add([...parent, last + 1].join());
  }
  if (objects.size + items.size === 0) return () => false;
  return (path) =>
    items.has(path.join()) ||
    path.some(
      (step, at) => typeof step === 'string' && VALUE_KEY.test(step) && objects.has(path.slice(0, at).join()),
    );
}

/** A mail or a job whose purpose is to hand someone a token, such as Devise's `reset_password_instructions`. */
export const SENDS_TOKEN =
  /reset.?password|password.?(?:reset|recovery)|forgot.?password|(?:confirmation|unlock|invitation).?instructions|magic.?link|(?:sign.?in|login).?link|(?:verify|confirm).?email|email.?(?:verification|confirmation)/i;

/** A name from the code, a UUID, a MongoDB id or a ULID. */
const WORDS =
  /^(?:[a-z]+(?:[_.-][a-z\d]+)+|(?:[A-Z][a-z]{2,})+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{24}|[0-7][\dA-HJKMNP-TV-Z]{25})$/;

/** Devise's mails take the record and then the token. */
const DEVISE_POSITION = /(?:,args,1|^0,arguments,4)$/;

/** Such a job passes its token by position. Anywhere but where Devise has it, only its look tells it from an id. */
export function isPositionalToken({ value, path }: Literal): boolean {
  if (typeof path.at(-1) !== 'number' || typeof value !== 'string' || !/^[\w=.-]{6,}$/.test(value))
    return false;
  return DEVISE_POSITION.test(path.join()) || (value.length >= 16 && !WORDS.test(value));
}

/** Sidekiq's `delay` writes a mailer's arguments as YAML, each on a line of its own. */
export const findYamlTokens = (text: string): TextSpan[] =>
  text.startsWith('---\n') && SENDS_TOKEN.test(text.slice(0, 1000))
    ? findSpans(text, /(?<=^ {0,8}- ["']?)[\w=.-]{16,}(?=["']?$)/gm).filter(
        ({ from, to }) => !WORDS.test(text.slice(from, to)),
      )
    : [];
