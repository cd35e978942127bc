import { isUtf8 } from 'node:buffer';
import { tryParseJson } from '@queue-inspector/shared/adapters';
import { limits } from '@queue-inspector/shared/contracts';
import { type JSONPath, visit } from 'jsonc-parser';
import { z } from 'zod';
import { MASK, maskCutUrl, proseMasker } from './prose.ts';
import { type RedactionSettings, Rules } from './rules.ts';

export { MASK };

interface Name {
  path: JSONPath;
  isFlag: boolean;
}

/** Whether a value is named by the one before it: `{"name":…,"value":…}`, `[[…,…]]` or `["--flag",…]`. */
function isPair({ path: first, isFlag }: Name, second: JSONPath): boolean {
  const steps = `${first.at(-1)} ${second.at(-1)}`;
  const fits =
    (isFlag && typeof first.at(-1) === 'number') ||
    /^(?:name|key) value$/i.test(steps) ||
    (steps === '0 1' && typeof first.at(-2) === 'number');
  return fits && first.slice(0, -1).join() === second.slice(0, -1).join();
}

/** Masks secrets, and leaves every other character as it is. Text that has been cut short is masked too. */
export class Redactor {
  readonly #rules: Rules;
  readonly #maskProse: (text: string) => string;
  readonly #isOff: boolean;

  constructor(settings: RedactionSettings) {
    this.#rules = new Rules(settings);
    this.#maskProse = proseMasker(this.#rules);
    this.#isOff = settings.keys.length + settings.paths.length === 0;
  }

  /** For prose such as an error, where a secret shows as `password=…` or `"token":"…"`. */
  text(text: string): string {
    return this.#isOff || !this.#rules.mayApplyTo(text) ? text : this.#maskProse(text);
  }

  /** What a text needs besides, if it may have been cut to the length of a preview. */
  cut(text: string): string {
    const mayBeCut = [0, 1].includes(limits.previewCharacters - text.length);
    return mayBeCut && !this.#isOff ? maskCutUrl(text) : text;
  }

  /** `root` is where the text may stand within the whole payload. */
  payload(text: string, root: JSONPath = []): string {
    if (this.#isOff || !this.#rules.mayApplyTo(text)) return text;
    let [masked, copiedTo, isJson] = ['', 0, true];
    const isSecret = (path: JSONPath) =>
      this.#rules.covers(path) || (root.length > 0 && this.#rules.covers([...root, ...path]));
    let secretName: Name | undefined;
    try {
      visit(
        text,
        {
          onError: () => void (isJson = false),
          onLiteralValue: (value: unknown, offset, length, _line, _column, pathOf) => {
            const path = pathOf();
            const isHidden = isSecret(path) || (secretName && isPair(secretName, path));
            const namesSecret =
              typeof value === 'string' && /^[\w.-]{1,60}$/.test(value) && this.#rules.isSecretKey(value);
            secretName = namesSecret ? { path, isFlag: value.startsWith('--') } : undefined;
            const shown = value !== null && isHidden ? MASK : this.#inner(value);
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
  bytes(bytes: Buffer, root?: JSONPath): Buffer {
    const text = bytes.toString();
    if (this.#isOff || !this.#rules.mayApplyTo(text)) return bytes;
    const isText = isUtf8(bytes) && !bytes.subarray(0, 1000).some((byte) => byte < 9);
    const masked = isText ? this.payload(text, root) : this.#rules.namesSecret(text) ? MASK : text;
    return masked === text ? bytes : Buffer.from(masked);
  }
}
