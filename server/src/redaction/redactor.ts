import { isUtf8 } from 'node:buffer';
import { tryParseJson } from '@queue-inspector/shared/adapters';
import { type JSONPath, visit } from 'jsonc-parser';
import { z } from 'zod';
import { type RedactionSettings, Rules } from './rules.ts';

export const MASK = '[redacted]';

const URL_PASSWORD = /(:\\?\/\\?\/[^\s/:@"]*:)[^\s/@"]+@/g;

/** A key, a separator such as `=`, `":` or `\"=>`, and a value in either quote, an escaped one or none. */
const assignmentsTo = (anyKey: string) =>
  new RegExp(
    String.raw`((?:${anyKey})[\w-]{0,30})(\\*["']? ?(?:=>|[:=]) ?)` +
      String.raw`(?:(\\+")(?:(?!\3)(?:[^"\\]|\\.))*|(")[^"\\]*(?:\\.[^"\\]*)*|(')(?:[^'"\\]|\\.)*|((?:(?:Bearer|Basic|Token) )?[^\s"'\\,;&)\]}[{]+))`,
    'gi',
  );

/** Masks secrets, and leaves every other character as it is. Text that has been cut short is masked too. */
export class Redactor {
  readonly #rules: Rules;
  readonly #assignments: RegExp;
  readonly #isOff: boolean;

  constructor(settings: RedactionSettings) {
    this.#rules = new Rules(settings);
    this.#assignments = assignmentsTo(this.#rules.anyKey);
    this.#isOff = settings.keys.length + settings.paths.length === 0;
  }

  /** For prose such as an error, where a secret shows as `password=…` or `"token":"…"`. */
  text(text: string): string {
    if (this.#isOff || !this.#rules.mayApplyTo(text)) return text;
    return text
      .replace(URL_PASSWORD, `$1${MASK}@`)
      .replace(this.#assignments, (whole: string, key: string, separator: string, ...groups) => {
        const [escapedQuote, double, single, bare, at] = groups;
        // In "cannot refresh token: connection refused", the sentence just goes on.
        const isProse =
          separator === ': ' && /^[a-z]+$/.test(bare ?? '') && /[ :]/.test(text[at + whole.length] ?? '');
        // The quote that ends a JSON string such as "Password:" begins no value.
        const endsString =
          double &&
          /^[:=] ?$/.test(separator) &&
          /^"(?:[,:\]}]|$)/.test(whole.slice(key.length + separator.length));
        if (isProse || endsString || bare === 'null' || !this.#rules.isSecretKey(key)) return whole;
        const quote = /^\\*"/.exec(separator)?.[0] ?? '';
        return key + separator + (bare ? quote + MASK + quote : (escapedQuote ?? double ?? single) + MASK);
      });
  }

  /** `root` is where the text may stand within the whole payload. */
  payload(text: string, root: JSONPath = []): string {
    if (this.#isOff || !this.#rules.mayApplyTo(text)) return text;
    let [masked, copiedTo, isJson] = ['', 0, true];
    const isSecret = (path: JSONPath) =>
      this.#rules.covers(path) || (root.length > 0 && this.#rules.covers([...root, ...path]));
    try {
      visit(
        text,
        {
          onError: () => void (isJson = false),
          onLiteralValue: (value: unknown, offset, length, _line, _column, pathOf) => {
            const shown = value !== null && isSecret(pathOf()) ? MASK : this.#inner(value);
            if (shown === value) return;
            masked += text.slice(copiedTo, offset) + JSON.stringify(shown);
            copiedTo = offset + length;
          },
        },
        { disallowComments: true },
      );
    } catch {
      // It is nested too deeply to be read.
      return MASK;
    }
    masked += text.slice(copiedTo);
    return isJson ? masked : this.text(masked);
  }

  /** A string can hold a URL, a header or more JSON. */
  #inner(value: unknown): unknown {
    if (typeof value !== 'string') return value;
    return /^\s*[[{]/.test(value) ? this.payload(value) : this.text(value);
  }

  value(key: string, value: unknown): unknown {
    const text = JSON.stringify({ [key]: value });
    const masked = this.payload(text);
    const parsed =
      masked === text ? undefined : z.record(z.string(), z.unknown()).safeParse(tryParseJson(masked));
    return parsed ? (parsed.data?.[key] ?? MASK) : value;
  }

  /** In binary data a value's end cannot be told, so all of it goes if it names a secret. */
  bytes(bytes: Buffer): Buffer {
    const text = bytes.toString();
    if (this.#isOff || !this.#rules.mayApplyTo(text)) return bytes;
    const isText = isUtf8(bytes) && !bytes.subarray(0, 1000).some((byte) => byte < 9);
    const masked = isText ? this.payload(text) : this.#rules.namesSecret(text) ? MASK : text;
    return masked === text ? bytes : Buffer.from(masked);
  }
}
