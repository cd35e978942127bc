import { isUtf8 } from 'node:buffer';
import { unescape } from 'node:querystring';
import { tryParseJson } from '@queue-inspector/shared/adapters';
import { limits } from '@queue-inspector/shared/contracts';
import type { JSONPath } from 'jsonc-parser';
import { isCommonWord, looksGenerated } from '../../lib/english.ts';
import { KnownSecrets } from './known-secrets.ts';
import {
  findNamedValues,
  findYamlTokens,
  isPositionalToken,
  type Literal,
  readLiterals,
  SENDS_TOKEN,
} from './literals.ts';
import { findCutPassword } from './prose.ts';
import type { Rules } from './rules.ts';
import { findShapes, mayHoldShape } from './shapes.ts';
import { MASK, maskSpans, type TextSpan } from './spans.ts';

export interface Policy {
  isOff: boolean;
  rules: Rules;
  hasPaths: boolean;
  isSecretPath: (path: JSONPath) => boolean;
  searchProse: (text: string) => TextSpan[];
}

/** Under a secret key these are masked too, but they say whose it is or what for, and may show elsewhere. */
const DESCRIPTIVE =
  /^_aj_|^(?:user|username|login|email|provider|region|port|host|hostname|domain|path|type|scopes?|database|expires|name|id)$|(?<!session|secret)(?:_id|Id|_name|Name|_at|At)$/;
const ENCODED = /%22|&quot;/;

/** Text that overflows the stack, by its nesting or in a pattern, cannot be checked and is withheld. */
function unlessTooDeep(mask: () => string): string {
  try {
    return mask();
  } catch (error) {
    if (error instanceof RangeError) return MASK;
    throw error;
  }
}

/**
 * Masks the parts of one job, and leaves every other character as it is. It remembers what it masks, so a part
 * is safe to show only once every part has been through it.
 */
export class JobMask {
  readonly secrets = new KnownSecrets();
  readonly #policy: Policy;
  readonly #name: string;
  /** What has been let through, with the number of secrets that were known then. */
  readonly #passed: [text: string, known: number][] = [];
  #isCut = false;

  constructor(policy: Policy, name: string) {
    this.#policy = policy;
    this.#name = name;
  }

  /** Whether something that it let through holds a secret that it met later. */
  get hasMissed(): boolean {
    const { secrets } = this;
    if (secrets.size === 0) return false;
    return (
      this.#isCut ||
      this.#passed.some(([text, known]) => known < secrets.size && secrets.findIn(text).length > 0)
    );
  }

  /** For prose such as an error. */
  text(text: string): string {
    return unlessTooDeep(() => this.#text(text));
  }

  #text(text: string): string {
    const { isOff, rules, searchProse } = this.#policy;
    if (isOff) return text;
    this.#pass(text);
    const mayHaveKey = rules.mayApplyTo(text);
    if (mayHaveKey && ENCODED.test(text)) this.#learnDecoded(text);
    const found = (mayHaveKey ? searchProse(text) : []).concat(findShapes(text), findYamlTokens(text));
    if (found.length + this.secrets.size === 0) return text;
    const recurring = this.secrets.findIn(text);
    for (const span of found) {
      // Only a part of a secret that is known whole.
      const isPart =
        recurring.length < 100 && recurring.some(({ from, to }) => from <= span.from && to > span.to);
      const value = text.slice(span.from, span.to);
      // As in postgres://postgres:postgres@db, where it is no secret.
      const isUserName = text.endsWith(`/${value}:`, span.from);
      if (!isPart && !isUserName) this.secrets.add(value);
    }
    return maskSpans(text, [...found, ...recurring]);
  }

  /** JSON within a URL or a page. Its secrets are then found in their encoded spelling. */
  #learnDecoded(text: string): void {
    const decoded = unescape(text).replaceAll('&quot;', '"');
    for (const { from, to } of this.#policy.searchProse(decoded)) this.secrets.add(decoded.slice(from, to));
  }

  /** What a text needs first, if it may have been cut to the length of a preview. */
  cut(text: string): string {
    const mayBeCut = [0, 1].includes(limits.previewCharacters - text.length);
    if (!mayBeCut || this.#policy.isOff) return text;
    this.#isCut = true;
    return maskSpans(text, [...findCutPassword(text), ...this.secrets.findCutIn(text)]);
  }

  /** For JSON, also where it is cut short. `root` is where it may stand within the whole payload. */
  payload(text: string, root: JSONPath = []): string {
    return this.#mayHoldSecret(text) ? this.#json(text, root) : text;
  }

  #json(text: string, root: JSONPath = []): string {
    return unlessTooDeep(() => {
      const { literals, isJson } = readLiterals(text);
      const isHidden = this.#hiddenAmong(literals, root);
      const spans = literals.flatMap((literal): TextSpan[] => {
        const shown = isHidden(literal) ? this.#hide(literal, text) : this.#within(literal, text, root);
        return shown === undefined ? [] : [{ ...literal, shown: JSON.stringify(shown) }];
      });
      return isJson ? maskSpans(text, spans) : this.#loose(text, spans);
    });
  }

  value(key: string, value: unknown): unknown {
    const text = JSON.stringify({ [key]: value });
    const masked = this.payload(text);
    return masked === text ? value : (Object.values(Object(tryParseJson(masked)))[0] ?? MASK);
  }

  /** In binary data a value's end cannot be told, so all of it goes if it holds a secret. */
  bytes(bytes: Buffer, root?: JSONPath): Buffer {
    const text = bytes.toString();
    if (!this.#mayHoldSecret(text)) return bytes;
    const isText = isUtf8(bytes) && !bytes.subarray(0, 1000).some((byte) => byte < 9);
    const masked = isText ? this.#json(text, root) : this.#binary(text);
    return masked === text ? bytes : Buffer.from(masked);
  }

  #mayHoldSecret(text: string): boolean {
    const { isOff, hasPaths, rules } = this.#policy;
    if (isOff) return false;
    const hasHint =
      hasPaths ||
      rules.mayApplyTo(text) ||
      mayHoldShape(text) ||
      this.#maySendToken(text) ||
      text.includes('"auth"');
    if (hasHint || this.secrets.findIn(text).length > 0) return true;
    this.#pass(text);
    return false;
  }

  #pass(text: string): void {
    this.#passed.push([text, this.secrets.size]);
  }

  #maySendToken(text: string): boolean {
    return text.startsWith('[') && (SENDS_TOKEN.test(this.#name) || SENDS_TOKEN.test(text.slice(0, 1000)));
  }

  #hiddenAmong(literals: Literal[], root: JSONPath): (literal: Literal) => boolean {
    const { rules, isSecretPath } = this.#policy;
    const isNamed = findNamedValues(literals, rules);
    const isPurpose = (text: unknown) =>
      typeof text === 'string' && /^[\w:#.-]{1,100}$/.test(text) && SENDS_TOKEN.test(text);
    const sendsToken = isPurpose(this.#name) || literals.slice(0, 20).some(({ value }) => isPurpose(value));
    return (literal) => {
      const { value, path, isKey } = literal;
      if (value === null || isKey) return false;
      return (
        path.some((step) => typeof step === 'string' && rules.hides(step, value)) ||
        isSecretPath(path) ||
        (root.length > 0 && isSecretPath([...root, ...path])) ||
        isNamed(path) ||
        (path.at(-1) === 'auth' && typeof value === 'string' && looksGenerated(value)) ||
        (sendsToken && isPositionalToken(literal) && !isPurpose(value))
      );
    };
  }

  #hide({ value, path, from, to }: Literal, text: string): string {
    const { rules, isSecretPath } = this.#policy;
    const key = path.findLast((step) => typeof step === 'string') ?? '';
    const isListed = rules.isSecretKey(key) || (isSecretPath(path) && !isSecretPath(path.slice(0, -1)));
    const isWordInList =
      typeof path.at(-1) === 'number' && /tokens$/i.test(key) && isCommonWord(String(value));
    if (isWordInList || (!isListed && DESCRIPTIVE.test(key))) return MASK;
    // A large number is exact only as it is written.
    if (typeof value === 'number') this.secrets.add(text.slice(from, to));
    if (typeof value === 'string') this.secrets.add(value);
    return MASK;
  }

  /** A string can hold a URL, a header or more JSON. Undefined where nothing in the value is secret. */
  #within({ value, path, from, to }: Literal, text: string, root: JSONPath): string | undefined {
    if (typeof value === 'number') {
      this.#pass(text.slice(from, to));
      return this.secrets.has(text.slice(from, to)) ? MASK : undefined;
    }
    if (typeof value !== 'string') return undefined;
    const shown = /^\s*[[{]/.test(value) ? this.payload(value, [...root, ...path]) : this.text(value);
    return shown === value ? undefined : shown;
  }

  /** What is not quite JSON is read as prose too. Known secrets go first, while they are still whole. */
  #loose(text: string, spans: TextSpan[]): string {
    this.#pass(text);
    return this.text(maskSpans(text, [...spans, ...this.secrets.findIn(text)]));
  }

  #binary(text: string): string {
    const isWithheld =
      this.#policy.rules.namesSecret(text) || findShapes(text).length + this.secrets.findIn(text).length > 0;
    this.#pass(text);
    if (!isWithheld) return text;
    for (const [run] of text.matchAll(/[\w.~+/=-]{12,}/g)) if (/\d/.test(run)) this.secrets.add(run);
    return MASK;
  }
}
