import { stepsOf } from '../scans/payload.ts';

export const usualSecrets = [
  'password',
  'passwords',
  'passwd',
  'pwd',
  'passphrase',
  'secret',
  'secrets',
  'token',
  'authorization',
  'apiKey',
  'apiKeys',
  'privateKey',
  'accessKey',
  'credentials',
  'cookie',
  'cookies',
  'cardNumber',
  'cvv',
];

export interface RedactionSettings {
  keys: string[];
  /** `*` stands for any one key or index. */
  paths: string[];
}

const wordsOf = (key: string) =>
  key
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' ')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);

/** A key that ends so tells about a secret, and holds none. */
const ABOUT = / (?:count|total|limit|length|size|usage|budget|type|ttl) $/;

const MOST_KEYS_JUDGED = 5000;
const LONGEST_KEY_JUDGED = 100;

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Tells which keys and paths hold secrets. */
export class Rules {
  /** The source of a pattern for any secret key, however its words are joined. */
  readonly anyKey: string;
  readonly #keys: string[][];
  readonly #paths: string[][];
  readonly #hint: RegExp;
  readonly #named: RegExp;
  readonly #judged = new Map<string, boolean>();

  constructor({ keys, paths }: RedactionSettings) {
    this.#keys = keys.map(wordsOf).filter((words) => words.length > 0);
    this.#paths = paths.map(stepsOf);
    this.anyKey = this.#keys.map((words) => words.map(escaped).join('[-_. ]?')).join('|') || '(?!)';
    this.#named = new RegExp(this.anyKey, 'i');
    // JSON can spell any letter as an escape, and a URL can hold a password under no key at all.
    this.#hint =
      paths.length > 0
        ? /./
        : new RegExp(String.raw`${this.anyKey}|\\u00[4-7]|:\\?/\\?/[^\s/"]*@|@tcp\(|bearer `, 'i');
    if (this.#keys.some((words) => /\P{ASCII}/u.test(words.join('')))) this.#hint = /./;
  }

  /** Quick, and false for nearly every text that holds no secret. */
  mayApplyTo(text: string): boolean {
    return this.#hint.test(text);
  }

  namesSecret(text: string): boolean {
    return this.#named.test(text);
  }

  /** `token` covers `accessToken`, `token_2` and `authtoken`, but not `tokenizer` or `tokenCount`. */
  isSecretKey(key: string): boolean {
    const known = this.#judged.get(key);
    if (known !== undefined) return known;
    const isSecret = this.#judge(key);
    if (this.#judged.size === MOST_KEYS_JUDGED) this.#judged.clear();
    // A piece of a payload would hold the whole of it in memory.
    if (key.length <= LONGEST_KEY_JUDGED) this.#judged.set(structuredClone(key), isSecret);
    return isSecret;
  }

  #judge(key: string): boolean {
    if (!this.namesSecret(key.replace(/[^\p{L}\d]+/gu, ''))) return false;
    const words = wordsOf(key);
    const [spaced, joined] = [` ${words.join(' ')} `, words.join('')];
    return this.#keys.some(
      (secret) =>
        (spaced.includes(` ${secret.join(' ')} `) && !ABOUT.test(spaced)) || joined.endsWith(secret.join('')),
    );
  }

  /** Whether a value is at or under a secret key or path. */
  covers(path: (string | number)[]): boolean {
    const steps = this.#paths.length > 0 ? path.flatMap((step) => String(step).split('.')) : [];
    const isUnder = (secret: string[]) =>
      secret.length <= steps.length && secret.every((step, index) => step === '*' || step === steps[index]);
    return (
      path.some((step) => typeof step === 'string' && this.isSecretKey(step)) || this.#paths.some(isUnder)
    );
  }
}
