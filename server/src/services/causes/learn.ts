import { groupBy } from '../../lib/counts.ts';
import { align, type Aligned } from './align.ts';
import { isEnough, isPhrase, isPool, type Value, weigh } from './variation.ts';
import type { Signature } from './signature.ts';
import { covers, isTemplate } from './template.ts';
import { joinKeys, type Token } from './token.ts';
import { mergeUrls } from './urls.ts';

/** The errors of one cause, and what they have in common. */
export interface Cluster<Item> {
  tokens: Token[];
  items: Item[];
  /** Its host or port has so many of the jobs that it stays apart from the many others. */
  standsOut?: boolean;
}

interface Counted {
  count: number;
}

const MOST_TEMPLATES = 200;
/** What it takes for a target to stand out: a share of the jobs, and so many times the usual target's. */
const OUTSTANDING = { share: 0.2, times: 10 };

const tokensIn = ({ tokens, from, to }: Value) => tokens.slice(from, to);
const weighAll = (values: Value[]) => values.reduce((sum, value) => sum + weigh(value), 0);
const firstType = (value?: Value) => value?.tokens[value.from]?.type;

function toTargetMark({ tokens, from }: Value): string | undefined {
  const { type, key } = tokens[from] ?? {};
  if (type === 'host' || type === 'port') return `<${type}>`;
  return type === 'variable' && key !== '<value>' ? key : undefined;
}

/** One place in some aligned errors, which may vary. */
class Slot<Item extends Counted> {
  readonly values: Value[];
  readonly #errors: Aligned<Item>[];
  readonly #index: number;

  constructor(errors: Aligned<Item>[], index: number) {
    this.#errors = errors;
    this.#index = index;
    const all = errors.flatMap(({ values }) => values[index] ?? []);
    this.values = [...new Map(all.map((value) => [joinKeys(tokensIn(value)), value])).values()];
  }

  get role(): 'code' | 'target' | 'text' {
    if (this.values.every((value) => toTargetMark(value))) return 'target';
    const isCode = (value: Value) => firstType(value) === 'code' && value.tokens[value.from - 1]?.key !== '/';
    return this.values.every(isCode) ? 'code' : 'text';
  }

  get weight(): number {
    return isPool(this.values) ? 1 : weighAll(this.values);
  }

  /** Names vary here, and the few phrases among them are other wordings. */
  get hasStrayPhrases(): boolean {
    const phrases = this.values.filter(isPhrase);
    return phrases.length > 0 && !isEnough(weighAll(phrases));
  }

  /** The errors of the target that has the most jobs, if it stands out. */
  findOutstanding(): Aligned<Item>[] | undefined {
    const isLearned = (part: Aligned<Item>[]) =>
      part.some(({ values }) => firstType(values[this.#index]) === 'variable');
    const parts = this.split().map((part) => ({
      part,
      jobs: part.reduce((sum, { item }) => sum + item.count, 0),
    }));
    const all = parts.reduce((sum, { jobs }) => sum + jobs, 0);
    const [largest, ...rest] = parts.filter(({ part }) => !isLearned(part)).sort((a, b) => b.jobs - a.jobs);
    const usual = parts.some(({ part }) => isLearned(part)) ? 1 : (rest[rest.length >> 1]?.jobs ?? 1);
    return largest && largest.jobs >= Math.max(OUTSTANDING.share * all, OUTSTANDING.times * usual)
      ? largest.part
      : undefined;
  }

  split(isApart: (value: Value) => boolean = () => true): Aligned<Item>[][] {
    const keyIn = ({ values }: Aligned<Item>) => {
      const value = values[this.#index];
      return value && isApart(value) ? joinKeys(tokensIn(value)) : '';
    };
    return [...groupBy(this.#errors, keyIn).values()];
  }
}

const listSlots = <Item extends Counted>(errors: Aligned<Item>[]) =>
  errors[0]?.values.map((_, index) => new Slot(errors, index)) ?? [];

/** Splits the errors until each slot of this role has one value, or enough to show that it varies. */
function separate<Item extends Counted>(
  errors: Aligned<Item>[],
  role: Slot<Item>['role'],
): Aligned<Item>[][] {
  if (errors.length === 1) return [errors];
  const slots = listSlots(errors).filter((slot) => slot.values.length > 1 && slot.role === role);
  const weights = slots.map((slot) => (role === 'code' ? 0 : slot.weight));
  const least = Math.min(...weights);
  const parts = isEnough(least)
    ? slots.find((slot) => slot.hasStrayPhrases)?.split(isPhrase)
    : slots[weights.indexOf(least)]?.split();
  return parts?.flatMap((part) => separate(part, role)) ?? [errors];
}

/** An outage of one host is not hidden among stray failures of many others. */
function separateTargets<Item extends Counted>(errors: Aligned<Item>[]): Cluster<Item>[] {
  if (errors.length === 1) return toClusters(errors);
  return separate(errors, 'target').flatMap((part) => {
    const slots =
      part.length > 1
        ? listSlots(part).filter(({ role, values }) => role === 'target' && values.length > 1)
        : [];
    const outstanding = new Set(slots.map((slot) => slot.findOutstanding()).find(Boolean));
    if (outstanding.size === 0) return toClusters(part);
    return [
      ...separateTargets([...outstanding]).map((cluster) => ({ ...cluster, standsOut: true })),
      ...separateTargets(part.filter((error) => !outstanding.has(error))),
    ];
  });
}

function buildTemplate<Item extends Counted>(errors: Aligned<Item>[]): Token[] {
  const [{ tokens, values } = { tokens: [], values: [] }] = errors;
  if (errors.length === 1) return tokens;
  return listSlots(errors).reduceRight((template, slot, index) => {
    const value = values[index];
    if (!value || slot.values.length === 1) return template;
    const key = toTargetMark(value) ?? '<value>';
    const followsSpace = tokens[value.from]?.followsSpace ?? false;
    const takesPhrases = slot.values.some(isPhrase);
    const variable: Token = { type: 'variable', key, text: key, followsSpace, takesPhrases };
    return template.toSpliced(value.from, value.to - value.from, variable);
  }, tokens);
}

const constantsIn = (tokens: Token[]) => tokens.filter(({ type }) => type !== 'variable').length;

/** A template of no words, or of only an error's class, would take in every short error. */
const hasWording = (tokens: Token[]) =>
  tokens.some(({ type, key }) => type === 'word' || (type === 'fixed' && key !== 'Error') || key === '/');

function toClusters<Item extends Counted>(errors: Aligned<Item>[]): Cluster<Item>[] {
  const tokens = buildTemplate(errors);
  return hasWording(tokens) || !tokens.some(({ key }) => key === '<value>')
    ? [{ tokens, items: errors.map(({ item }) => item) }]
    : errors.map((error) => ({ tokens: error.tokens, items: [error.item] }));
}

/** The templates that new errors are tried on, the most particular first. */
export const findTemplates = <Each extends { tokens: Token[] }>(largestFirst: Each[]) =>
  largestFirst
    .filter(({ tokens }) => isTemplate(tokens))
    .slice(0, MOST_TEMPLATES)
    .sort((a, b) => constantsIn(b.tokens) - constantsIn(a.tokens));

/** Hands a cluster to the template that covers it, such as one whose name began with a common word. */
function absorbCovered<Item>(clusters: Cluster<Item>[]): Cluster<Item>[] {
  const templates = findTemplates(clusters.toSorted((a, b) => b.items.length - a.items.length));
  const absorbed = new Set<Cluster<Item>>();
  const byKey = new Map<string, Cluster<Item>>();
  for (const cluster of clusters) {
    const key = joinKeys(cluster.tokens);
    const takes = (other?: Cluster<Item>) => other && other !== cluster && !absorbed.has(other);
    const twin = byKey.get(key);
    const wider = takes(twin)
      ? twin
      : templates.find((other) => !cluster.standsOut && takes(other) && covers(other.tokens, cluster.tokens));
    wider?.items.push(...cluster.items);
    if (wider) absorbed.add(cluster);
    else byKey.set(key, cluster);
  }
  return clusters.filter((cluster) => !absorbed.has(cluster));
}

/**
 * Clusters errors by what their differences show to vary. The result does not depend on their order. Names are
 * judged before codes part the errors, so a rare status gains from what a common one shows; hosts after.
 */
export function learn<Item extends Signature & Counted>(
  items: Item[],
  { byTarget = true } = {},
): Cluster<Item>[] {
  const sorted = items.toSorted((a, b) => (a.key < b.key ? -1 : 1));
  const clusters = align(sorted)
    .flatMap((errors) => separate(errors, 'text'))
    .flatMap((errors) => separate(errors, 'code'))
    .flatMap((errors) => (byTarget ? separateTargets(errors) : toClusters(errors)));
  return absorbCovered(mergeUrls(clusters));
}
