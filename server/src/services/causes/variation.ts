import { isCommonWord } from '../../lib/english.ts';
import { joinKeys, type Token } from './token.ts';

// How many different values it takes, in one place of otherwise equal errors, to show that the place varies.
// A word that no dictionary has is likelier a name than one that it has, and what stands before it tells too.
const VALUES_NEEDED = {
  afterSubject: { name: 3, word: 5 },
  inPath: { name: 4, word: 6 },
  anywhere: { name: 6, word: 20 },
  inCode: { name: 20, word: 100 },
  /** Of several words, not all in capitals. */
  phrase: 25,
  mark: 2,
  hostOrPort: 6,
  /** Hosts whose names differ only by a number. */
  pool: 3,
};

export const LONGEST_VALUE = 12;

const SUBJECT =
  /^(?:account|album|author|bucket|campaign|channel|client|company|contact|customer|domain|file|folder|mailbox|member|merchant|org|organi[sz]ation|owner|project|recipient|repo|repository|room|shop|site|slug|store|subscriber|team|tenant|topic|user|username|workspace)s?$/i;
const BEFORE_CODE =
  /^(?:["'`.#]|table|relation|column|constraint|collection|method|constant|field|attribute|property)$/i;
const AFTER_CODE = /^(?:is (?:required|undefined|not defined|not a function)|can't be|must |has already)/;
const ENDS_A_VALUE = /^["'`:;()[\]{}<>=]$/;
const UNSPACED_SENTENCE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{6}/u;

/** One error's tokens in a place that may vary. */
export interface Value {
  tokens: Token[];
  from: number;
  to: number;
}

export const isInPath = (tokens: Token[], at: number) =>
  !tokens[at]?.followsSpace && (tokens[at - 1]?.key === '/' || tokens[at - 1]?.key === '\\');

/** Whether this token can be part of a value. In a path, even `failed` is only a name. */
export function mayVary(tokens: Token[], at: number): boolean {
  const { type, key } = tokens[at] ?? { key: '' };
  if (type === 'punctuation') return !ENDS_A_VALUE.test(key);
  if (type === 'fixed' || type === 'code') return isInPath(tokens, at) && !key.includes(' ');
  return type === 'word' || type === 'mark' || type === 'variable';
}

/** Reads as words of a sentence, and not as a name. */
export function isPhrase({ tokens, from, to }: Value): boolean {
  if (isInPath(tokens, from)) return false;
  const words = tokens.slice(from, to).filter(({ type }) => type !== 'punctuation');
  if (words.some(({ key, takesPhrases }) => takesPhrases || (key.length > 5 && UNSPACED_SENTENCE.test(key))))
    return true;
  const last = words.findLast(({ followsSpace }) => followsSpace);
  if (last && last !== words[0]) return /^\p{Ll}/u.test(last.key);
  // A code such as `stolen_card` is a phrase too.
  const code = words[0]?.key ?? '';
  const endsError =
    to === tokens.length && tokens[from - 1]?.key === ':' && !SUBJECT.test(tokens[from - 2]?.key ?? '');
  return endsError && /^[a-z]+(?:_[a-z]+)+$/.test(code) && isCommonWord(code);
}

function findValuesNeeded({ tokens, from, to }: Value) {
  const [before = '', earlier = ''] = [tokens[from - 1]?.key, tokens[from - 2]?.key];
  if (SUBJECT.test(/^[:=/]$/.test(before) ? earlier : before)) return VALUES_NEEDED.afterSubject;
  if (isInPath(tokens, from)) return VALUES_NEEDED.inPath;
  // A channel or a handle, unlike Ruby's `Order#total`.
  if (/^[#@]$/.test(before) && tokens[from - 1]?.followsSpace) return VALUES_NEEDED.afterSubject;
  const followsCode = BEFORE_CODE.test(before) && (before.length > 1 || !tokens[from]?.followsSpace);
  const isCode =
    followsCode || (tokens[to]?.type === 'fixed' && AFTER_CODE.test(joinKeys(tokens.slice(to, to + 4))));
  return isCode ? VALUES_NEEDED.inCode : VALUES_NEEDED.anywhere;
}

/** What one more different value adds to the evidence. A sum of 1 shows that the place varies. */
export function weigh(value: Value): number {
  const { type, key = '' } = value.tokens[value.from] ?? {};
  if (type === 'variable') return 1;
  if (type === 'host' || type === 'port') return 1 / VALUES_NEEDED.hostOrPort;
  if (isPhrase(value)) return 1 / VALUES_NEEDED.phrase;
  if (type === 'mark') return 1 / VALUES_NEEDED.mark;
  const isFullName = value.tokens[value.from + 1]?.followsSpace && value.to > value.from + 1;
  const needed = findValuesNeeded(value);
  return 1 / (type === 'punctuation' || (isCommonWord(key) && !isFullName) ? needed.word : needed.name);
}

export function isPool(values: Value[]): boolean {
  if (values.length < VALUES_NEEDED.pool) return false;
  const names = new Set(
    values.map(({ tokens, from }) => tokens[from]?.type === 'host' && tokens[from].key.replace(/\d+/g, '')),
  );
  const [name] = names;
  return names.size === 1 && /[g-z]/.test(name || '');
}

/** Allows for the rounding of a sum of fractions. */
export const isEnough = (weight: number) => weight > 0.999;
