import { tokenizeError } from './pattern.ts';
import { headAndTail } from './reason.ts';
import { joinKeys, type Token } from './token.ts';

// Most failures differ from an earlier one only in their ids and numbers, and tokens are slow to make.

const MOST_KNOWN = 4000;
const SHORT_CHARACTERS = 500;
const MOST_CHARACTERS = 2_000_000;

const UUID = String.raw`\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`;
const HEX_ID = String.raw`\b(?=[\da-f]{16,32}\b)[a-f]*\d[\da-f]*`;
/** Where `numbers.ts` asks which digits they are: a status, a mail code, or a term such as `sha256`. */
const TELLING = String.raw`(?<!\d\.)[345]\d\d(?!\d)|[45]\.\d\.\d|(?<=[A-Za-z][-_]?)\d{1,4}(?!\d)|2[Ff][Aa]`;
/** The commonest ways to write a host or port, which the tokens keep. */
const ADDRESS = String.raw`\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?(?![\d:]*->)|(?<=[a-z]:|port )\d{2,5}(?![\d:])`;
const NUMBER = new RegExp(String.raw`(${ADDRESS})|${UUID}|${HEX_ID}|(?<!\d)(?!${TELLING})\d+`, 'g');

/** Messages of one shape are masked in the same places. */
const toShape = (message: string) =>
  message.replace(
    NUMBER,
    (run, address?: string) => address ?? (/\D/.test(run) ? 'a' : '').padEnd(run.length, '0'),
  );

/** The tokens can keep what a shape lacks, such as an exit code. */
function fitsShape(tokens: Token[], shape: string): boolean {
  const kept = tokens.map(({ key, followsSpace }) => (followsSpace ? ` ${key}` : key)).join('');
  return [...kept.matchAll(NUMBER)].every(([, address]) => address && shape.includes(address));
}

/** What rules alone make of an error, before it is compared with others. */
export interface Signature {
  tokens: Token[];
  /** Equal for errors that differ only in what the rules mask. */
  key: string;
}

/** Emptied when it is full, which costs a hit nothing. */
class SignatureCache extends Map<string, Signature> {
  #characters = 0;

  remember(text: string, signature: Signature): Signature {
    if (this.size === MOST_KNOWN || this.#characters > MOST_CHARACTERS) {
      this.clear();
      this.#characters = 0;
    }
    this.#characters += text.length;
    this.set(text, signature);
    return signature;
  }
}

const byMessage = new SignatureCache();
const byShape = new SignatureCache();
const seenOnce = new Set<string>();

function findByShape(message: string): Signature {
  const shape = toShape(message);
  const known = byShape.get(shape);
  if (known) return known;

  const tokens = tokenizeError(message);
  const signature = { tokens, key: joinKeys(tokens) };
  if (shape === message) return signature;
  // Where a name differs in every error, no shape comes twice.
  if (seenOnce.size === MOST_KNOWN) seenOnce.clear();
  if (shape.length < SHORT_CHARACTERS && !seenOnce.has(shape)) {
    seenOnce.add(shape);
    return signature;
  }
  return fitsShape(tokens, shape) ? byShape.remember(shape, signature) : signature;
}

export function toSignature(error: string): Signature {
  const read = headAndTail(error);
  // A piece of a string holds the whole of it in memory, and a copy does not.
  const message = read === error ? error : structuredClone(read);
  return byMessage.get(message) ?? byMessage.remember(message, findByShape(message));
}
