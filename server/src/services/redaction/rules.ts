import { escapeRegExp } from './spans.ts';
import { usualSecrets } from '../../config/redaction.ts';

const splitWords = (key: string) =>
  key
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);

const buildAlternatives = (words: string) =>
  `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

/** A key that ends so tells about a secret, and holds none. */
const ABOUT = new RegExp(` ${buildAlternatives('count total limit length size usage budget type ttl')} $`);
/** So does one that only mentions a usual secret. `tokensById` holds them all the same. */
const MENTIONS = new RegExp(
  `(?<! by| per) ${buildAlternatives(`ids? uuid arn names? label owner at on date time timestamp by expiry expires expiration
    expires_in version status kind scopes? provider policy endpoint issuer audience algorithm used symbol
    changed last_4 prefix amount address ref path file url channel`)}(?: ${buildAlternatives('ms utc iso unix seconds')})? $|^ ${buildAlternatives('idempotency page next_page')} token $`,
);
/** Vault's AppRole signs in with `secret_id`, whereas AWS's `SecretId` is a name. A reset link holds its token. */
const ONLY_SEEMS_A_MENTION = /secret_id$|[Rr]eset.*(?:[Uu]rl|URL|[Pp]ath)$/;
/** `pass` is also an English word, and the end of many. */
const PASS = new RegExp(
  `(?<! ${buildAlternatives('boarding day season event guest member wallet first second last next single two multi render')}) pass(?: \\d+| confirm\\w*| hash)? $|^ ${buildAlternatives('db user smtp mail redis ftp admin auth')}pass $`,
);
/** A number under these is a count, as in `max_tokens`. */
const COUNTED = / tokens (?:[a-z]+ )*$|^ pass $/;

const MOST_KEYS_JUDGED = 5000;
const LONGEST_KEY_JUDGED = 100;

/** Which values of a key are secret: all, all but true and false, or all but those and small numbers. */
type Secrecy = 'always' | 'unless-flag' | 'unless-count' | 'never';

/** Tells which keys hold secrets. */
export class Rules {
  /** The source of a pattern for any secret key, however its words are joined. */
  readonly anyKey: string;
  readonly #keys: { words: string[]; isUsual: boolean }[];
  readonly #hint: RegExp;
  readonly #named: RegExp;
  readonly #judged = new Map<string, Secrecy>();

  constructor(keys: string[]) {
    this.#keys = keys
      .map((key) => ({ words: splitWords(key), isUsual: usualSecrets.includes(key) }))
      .filter(({ words }) => words.length > 0);
    const patterns = this.#keys.map(({ words }) => words.map(escapeRegExp).join('[-_. ]?'));
    // `pass` finds all that `password` would, and a short pattern is quicker.
    const shortest = patterns.filter(
      (one) => !patterns.some((other) => one !== other && one.startsWith(other)),
    );
    this.anyKey = patterns.join('|') || '(?!)';
    this.#named = new RegExp(shortest.join('|') || '(?!)', 'i');
    // JSON can spell any letter as an escape, and a URL can hold a password under no key at all.
    this.#hint = /\P{ASCII}/u.test(this.anyKey)
      ? /./
      : new RegExp(String.raw`${this.#named.source}|\\u00[4-7]|:\\?/\\?/[^\s"]{0,400}@|@tcp\(|bearer `, 'i');
  }

  /** Quick, and false for nearly every text that holds no secret key. */
  mayApplyTo(text: string): boolean {
    return this.#hint.test(text);
  }

  /** For text in which keys cannot be told from values. */
  namesSecret(text: string): boolean {
    const words = this.#named.test(text) ? text.matchAll(/[\p{L}\d_.-]{3,200}/gu) : [];
    for (const [word] of words) if (this.#named.test(word) && this.#containsKey(word)) return true;
    return false;
  }

  /** `token` covers `accessToken`, `token_2` and `authtoken`, but not `tokenizer`, `tokenCount` or `tokenId`. */
  isSecretKey(key: string): boolean {
    return this.#rateSecrecy(key) !== 'never';
  }

  /** Whether this value is secret under this key. */
  hides(key: string, value: unknown): boolean {
    const secrecy = this.#rateSecrecy(key);
    if (secrecy === 'never' || secrecy === 'always') return secrecy === 'always';
    const isCount = typeof value === 'number' && (key.toLowerCase() !== 'pass' || value < 100);
    return typeof value !== 'boolean' && !(secrecy === 'unless-count' && isCount);
  }

  /** In binary data, a key can run on into its value's length or the value itself. */
  #containsKey(word: string): boolean {
    const keys = this.#keys.filter(({ words }) => words.join('').length > 4);
    const letters = splitWords(word).join('');
    return this.isSecretKey(word) || keys.some(({ words }) => letters.includes(words.join('')));
  }

  #rateSecrecy(key: string): Secrecy {
    const known = this.#judged.get(key);
    if (known !== undefined) return known;
    const secrecy = this.#judge(key);
    if (this.#judged.size === MOST_KEYS_JUDGED) this.#judged.clear();
    // A piece of a payload would hold the whole of it in memory.
    if (key.length <= LONGEST_KEY_JUDGED) this.#judged.set(structuredClone(key), secrecy);
    return secrecy;
  }

  #judge(key: string): Secrecy {
    if (!this.#named.test(key.replace(/[^\p{L}\d]+/gu, ''))) return 'never';
    const all = splitWords(key);
    const [spaced, joined] = [` ${all.join(' ')} `, all.join('')];
    const isMention = MENTIONS.test(spaced) && !ONLY_SEEMS_A_MENTION.test(key);
    const matching = this.#keys.filter(({ words, isUsual }) => {
      const secret = words.join('');
      if (isUsual && secret === 'pass') return PASS.test(spaced);
      const isPart = spaced.includes(` ${words.join(' ')} `) && !ABOUT.test(spaced);
      if (isUsual && isMention) return false;
      return (
        isPart || joined.endsWith(secret) || (secret === 'password' && joined.startsWith('passwordconfirm'))
      );
    });
    if (matching.length === 0) return 'never';
    if (matching.some(({ isUsual }) => !isUsual)) return 'always';
    return COUNTED.test(spaced) ? 'unless-count' : 'unless-flag';
  }
}
