import { type JSONPath, visit } from 'jsonc-parser';
import type { Rules } from './rules.ts';
import type { Span } from './spans.ts';

/** A plain value of some JSON, or a key that is long enough to be a secret itself. */
export interface Literal extends Span {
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
      onLiteralValue: (value: unknown, from, length, _line, _column, pathOf) =>
        void literals.push({ value, from, to: from + length, path: pathOf() }),
    },
    { disallowComments: true },
  );
  return { literals, isJson };
}

const NAMING_KEY =
  /^(?:name|key|field|label|header|id|type|(?:field|param(?:eter)?|header|attribute)_?(?:name|key))$/i;
const VALUE_KEY = /^(?:values?|val|(?:field|param(?:eter)?|header|attribute|string)_?value|answer|content)$/i;

/**
 * Tells the values that a neighbour names as secret: `{"name":"password","value":…}` in any order,
 * `[["token",…]]` and `["--token",…]`.
 */
export function findNamedValues(literals: Literal[], rules: Rules): (path: JSONPath) => boolean {
  const [objects, items] = [new Set<string>(), new Set<string>()];
  for (const { value, path } of literals) {
    if (typeof value !== 'string' || !/^[\w.[\] -]{1,60}$/.test(value) || !rules.isSecretKey(value)) continue;
    const [parent, last] = [path.slice(0, -1), path.at(-1)];
    if (typeof last === 'string' && NAMING_KEY.test(last)) objects.add(parent.join());
    const isNamed = value.startsWith('--') || (last === 0 && typeof parent.at(-1) === 'number');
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

const WORDS = /^(?:[a-z]+(?:[_.-][a-z\d]+)+|(?:[A-Z][a-z]{2,})+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

/** Such a job passes its token by position, so only its look tells it from a name or an id. */
export const isPositionalToken = ({ value, path }: Literal) =>
  typeof path.at(-1) === 'number' &&
  typeof value === 'string' &&
  /^[\w=.-]{16,}$/.test(value) &&
  !WORDS.test(value);
