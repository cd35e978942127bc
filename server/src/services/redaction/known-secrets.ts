import { STATUS_CODES } from 'node:http';
import { unescape } from 'node:querystring';
import { escapeRegExp, MASK, type TextSpan, findSpans } from './spans.ts';

/** A shorter value would be found in nearly any text. */
const SHORTEST = 3;
/** A shorter one recurs only as a whole word. */
const SHORTEST_WITHIN_WORDS = 8;
/** A longer one is looked for piece by piece. */
const LONGEST = 200;
/** Of a value that is longer still, such as a file, only the start is looked for. */
const LEARNED = 20_000;
/** So many are quicker to look for one by one. */
const FEW = 16;
/** How many times as long a character can be once it is escaped. */
const ESCAPE_GROWTH = 12;

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
const ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't' };

const hex = (code: number, digits: number) => code.toString(16).padStart(digits, '0');

/** As JSON, a dump, a URL or HTML may spell a character. */
function buildSpellings(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const spellings = [
    String.raw`\\{0,7}${escapeRegExp(character)}`,
    Array.from(character.split(''), (unit) => String.raw`\\{1,8}u${hex(unit.charCodeAt(0), 4)}`).join(''),
    Array.from(Buffer.from(character), (byte) => String.raw`(?:%(?:25)?|\\x)${hex(byte, 2)}`).join(''),
    `&(?:#0*${code}|#x${hex(code, 2)}${ENTITIES[character] ? `|${ENTITIES[character]}` : ''});`,
    ...(ESCAPES[character] ? [String.raw`\\{1,8}${ESCAPES[character]}`] : []),
    ...(character === "'" ? ["''"] : []),
    ...(character === ' ' ? [String.raw`\+`] : []),
  ];
  return `(?:${spellings.join('|')})`;
}

interface Secret {
  value: string;
  /** A run of its letters and digits, which no escaping changes. Empty if it has none. */
  anchor: string;
  pattern?: RegExp;
}

function buildPattern({ value }: Secret): RegExp {
  const spelled = value.replace(/[^A-Za-z\d]/gu, buildSpellings);
  const isShort = value.length < SHORTEST_WITHIN_WORDS;
  const start = isShort && /^\w/.test(value) ? String.raw`(?<=^|[^A-Za-z\d]|%[\da-f]{2}|\\[nrt])` : '';
  const end = isShort && /\w$/.test(value) ? String.raw`(?![A-Za-z\d])` : '';
  return new RegExp(start + spelled + end, 'gi');
}

/** Finds the secret around a place where its anchor begins. */
function findAround(secret: Secret, text: string, at: number): TextSpan[] {
  const { value, anchor } = secret;
  const plainAt = at - value.lastIndexOf(anchor);
  // A pattern is slow to make, and most secrets recur as they are.
  if (value.length >= SHORTEST_WITHIN_WORDS && plainAt >= 0 && text.startsWith(value, plainAt))
    return [{ from: plainAt, to: plainAt + value.length }];
  const reach = (value.length - anchor.length) * ESCAPE_GROWTH + 4;
  const start = Math.max(at - reach, 0);
  return findSpans(text.slice(start, at + anchor.length + reach), (secret.pattern ??= buildPattern(secret)))
    .map(({ from, to }) => ({ from: start + from, to: start + to }))
    .filter(({ from, to }) => from <= at && to > at);
}

const NONE: Secret[] = [];

const trigramAt = (text: string, end: number) =>
  (text.charCodeAt(end - 3) << 14) + (text.charCodeAt(end - 2) << 7) + text.charCodeAt(end - 1);

/** The parts of a value that are secrets of their own, such as the token of `Bearer <token>` or each cookie. */
function splitParts(value: string): string[] {
  const generated = value.match(/[\w.~+/-]{8,}/g)?.filter((part) => /\d/.test(part) && /[A-Za-z]/.test(part));
  const isCompound = /[\s=;,&"]/.test(value.replace(/=+$/, ''));
  const bare = /^[\d -]+$/.test(value)
    ? value.replace(/\D/g, '')
    : value.replace(/^(?:Bearer|Basic|Token) /i, '');
  return [
    value,
    bare,
    value.includes('%') ? unescape(value) : value,
    ...(isCompound ? (generated ?? []) : []),
  ];
}

function cutPieces(value: string): string[] {
  const count = Math.ceil(value.length / LONGEST);
  const length = Math.ceil(value.length / count);
  return Array.from({ length: count }, (_, index) => value.slice(index * length, (index + 1) * length));
}

/** The values that have been masked in one job, to be masked wherever else they show. */
export class KnownSecrets {
  readonly #values = new Set<string>();
  /** By the end of their anchors, so that one pass over a text serves any number of them. */
  readonly #byTrigram = new Map<number, Secret[]>();
  readonly #anchored: Secret[] = [];
  readonly #unanchored: Secret[] = [];

  get size(): number {
    return this.#values.size;
  }

  has(value: string): boolean {
    return this.#values.has(value);
  }

  add(masked: string): void {
    // A CVV of 502 would hide that status, and the gap would give the CVV away.
    if (
      masked.length < SHORTEST ||
      masked === MASK ||
      Object.hasOwn(STATUS_CODES, masked) ||
      this.#values.has(masked)
    )
      return;
    for (const piece of splitParts(masked.slice(0, LEARNED).trim()).flatMap(cutPieces)) {
      if (piece.length < SHORTEST || this.#values.has(piece)) continue;
      // A piece of a string holds the whole of it in memory, and a copy does not.
      const value = Buffer.from(piece).toString();
      const anchor = this.#findAnchor(value);
      const [secret, trigram] = [{ value, anchor }, trigramAt(anchor, anchor.length)];
      this.#values.add(value);
      if (anchor.length < 3) this.#unanchored.push(secret);
      else this.#anchored.push(secret);
      if (anchor.length >= 3 && !this.#byTrigram.get(trigram)?.push(secret))
        this.#byTrigram.set(trigram, [secret]);
    }
  }

  #findAnchor(value: string): string {
    const runs = value.match(/[A-Za-z\d]+/g) ?? [];
    // Many secrets may share a run, as Expo's share `ExponentPushToken`.
    const crowd = (run: string) =>
      Math.floor((this.#byTrigram.get(trigramAt(run, run.length))?.length ?? 0) / FEW);
    const [best] = runs
      .filter((run) => run.length >= 3)
      .sort((a, b) => crowd(a) - crowd(b) || b.length - a.length);
    // Without an anchor each takes a pass of its own, so beyond a few they are found only as they are.
    return best ?? (this.#unanchored.length < FEW ? '' : value);
  }

  findIn(text: string): TextSpan[] {
    const spans: TextSpan[] = [];
    if (this.#anchored.length > FEW) {
      for (let end = 3; end <= text.length; end++)
        for (const secret of this.#byTrigram.get(trigramAt(text, end)) ?? NONE)
          if (text.endsWith(secret.anchor, end))
            spans.push(...findAround(secret, text, end - secret.anchor.length));
    } else {
      for (const secret of this.#anchored) {
        for (
          let at = text.indexOf(secret.anchor);
          at >= 0;
          at = text.indexOf(secret.anchor, at + secret.anchor.length)
        )
          spans.push(...findAround(secret, text, at));
      }
    }
    return spans.concat(
      this.#unanchored.flatMap((secret) => findSpans(text, (secret.pattern ??= buildPattern(secret)))),
    );
  }

  /** The start of a secret, at the end of a text that was cut short. */
  findCutIn(text: string): TextSpan[] {
    let longest = 0;
    for (const value of this.#values) {
      for (const spelled of [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value)]) {
        for (let length = Math.min(spelled.length, text.length); length > Math.max(longest, 2); length--)
          if (text.endsWith(spelled.slice(0, length))) longest = length;
      }
    }
    return longest > 0 ? [{ from: text.length - longest, to: text.length }] : [];
  }
}
