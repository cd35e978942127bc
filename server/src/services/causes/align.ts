import { addTo, groupBy } from '../../lib/counts.ts';
import { isCommonWord } from '../../lib/english.ts';
import { isEnough, isInPath, LONGEST_VALUE, mayVary, type Value, weigh } from './variation.ts';
import type { Token } from './token.ts';

// Errors are read side by side from the left, as in Drain's tree. Where they part into many different words and
// then meet again, those words are taken for one place that may vary. Unlike Drain, a value can be several words.

const END = '';
/** A meeting point that is nearer wins, unless far fewer of the errors reach it. */
const NEARER_SHARE = 0.6;
/** A common word with so many different ones after it, such as `Customer`, leads up to a value and is no part of it. */
const LEADING_WORD_BRANCHES = 6;
/** More of them in one place are the first words of titles. */
const MOST_LEADING_WORDS = 10;
/** Stands for any token of its type. Which of them belong together is settled afterwards. */
const ANY: Partial<Record<Token['type'], string>> = { code: ' code', host: ' host', port: ' port' };

export interface Aligned<Item> {
  item: Item;
  tokens: Token[];
  /** The places that may vary. Errors that are aligned together have the same number of them, and equal text between. */
  values: Value[];
  at: number;
}

/** What errors are compared by at this position. */
function symbolAt(tokens: Token[], at: number): string {
  const token = tokens[at];
  if (!token) return END;
  if (token.type === 'variable' && token.key !== '<value>') return ` ${token.key.slice(1, -1)}`;
  return (!mayVary(tokens, at) && ANY[token.type]) || token.key;
}

/** Each value that could begin here, by the symbol that would follow it. */
function findCandidates({ tokens, at }: Aligned<unknown>): Map<string, Value> {
  const candidates = new Map<string, Value>();
  if (symbolAt(tokens, at).startsWith(' ') || tokens[at]?.type === 'punctuation') return candidates;
  for (let to = at + 1; to <= at + LONGEST_VALUE && mayVary(tokens, to - 1); to++) {
    const next = symbolAt(tokens, to);
    // A whole error is no value.
    if (at === 0 && next === END) break;
    const dot = next === '.' ? to : to - 1;
    const isInFileName =
      tokens[dot]?.key === '.' && tokens[dot + 1]?.followsSpace === false && isInPath(tokens, at);
    if (!isInFileName && !candidates.has(next)) candidates.set(next, { tokens, from: at, to });
  }
  return candidates;
}

function findLeadingWords(errors: Aligned<unknown>[]): Set<string> {
  const byStart = groupBy(errors, ({ tokens, at }) => symbolAt(tokens, at));
  const isLeading = ([start, some]: [string, Aligned<unknown>[]]) =>
    some.length >= LEADING_WORD_BRANCHES &&
    isCommonWord(start) &&
    new Set(some.map(({ tokens, at }) => tokens[at + 1]?.key)).size >= LEADING_WORD_BRANCHES;
  const leading = [...byStart].filter(isLeading).map(([start]) => start);
  return new Set(leading.length <= MOST_LEADING_WORDS ? leading : []);
}

/** How many errors reach each symbol, for the symbols before which enough different values begin. */
function measureReach(candidates: Map<string, Value>[]): Map<string, number> {
  const reach = new Map<string, number>();
  const weights = new Map<string, number>();
  const starts = new Set<string>();
  for (const each of candidates) for (const next of each.keys()) addTo(reach, next);
  for (const each of candidates) {
    for (const [next, value] of each) {
      const isAlone = reach.get(next) === 1 && value.tokens[value.from]?.type !== 'variable';
      if (isAlone || isEnough(weights.get(next) ?? 0)) continue;
      const start = `${next} ${value.tokens[value.from]?.key}`;
      if (!starts.has(start)) addTo(weights, next, weigh(value));
      starts.add(start);
    }
  }
  return new Map([...reach].filter(([next]) => isEnough(weights.get(next) ?? 0)));
}

/** Takes a value from each error that has one here, and returns those that have. */
function passValues(errors: Aligned<unknown>[]): Set<Aligned<unknown>> {
  const leading = findLeadingWords(errors);
  const candidates = errors.map((error) =>
    leading.has(symbolAt(error.tokens, error.at)) ? new Map<string, Value>() : findCandidates(error),
  );
  const reach = measureReach(candidates);

  const passed = new Set<Aligned<unknown>>();
  for (const [index, error] of errors.entries()) {
    const reached = [...(candidates[index] ?? [])].filter(([next]) => reach.has(next));
    const most = Math.max(...reached.map(([next]) => reach.get(next) ?? 0));
    const [, value] = reached.find(([symbol]) => (reach.get(symbol) ?? 0) >= NEARER_SHARE * most) ?? [];
    if (!value) continue;
    error.values.push(value);
    error.at = value.to;
    passed.add(error);
  }
  return passed;
}

/** Sets side by side the errors that could be of one cause. */
export function align<Item extends { tokens: Token[] }>(items: Item[]): Aligned<Item>[][] {
  const aligned: Aligned<Item>[][] = [];
  const open: Aligned<Item>[][] = [items.map((item) => ({ item, tokens: item.tokens, values: [], at: 0 }))];

  for (let errors; (errors = open.pop());) {
    const [first] = errors;
    if (!first) continue;
    const symbol = symbolAt(first.tokens, first.at);
    const agree = errors.every(({ tokens, at }) => symbolAt(tokens, at) === symbol);
    if (errors.length === 1 || (agree && symbol === END)) {
      aligned.push(errors);
    } else if (agree) {
      for (const error of errors) {
        if (symbol.startsWith(' '))
          error.values.push({ tokens: error.tokens, from: error.at, to: error.at + 1 });
        error.at += 1;
      }
      open.push(errors);
    } else {
      const passed = passValues(errors);
      const toBranchKey = (error: Aligned<Item>) =>
        `${passed.has(error)} ${symbolAt(error.tokens, error.at)}`;
      open.push(...groupBy(errors, toBranchKey).values());
    }
  }
  return aligned;
}
