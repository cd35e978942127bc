import { createHash } from 'node:crypto';
import type { ScannedJob } from '@queue-inspector/shared/adapters';
import { type Cause, type Causes, limits } from '@queue-inspector/shared/contracts';
import { shortCopyOf } from '../../lib/counts.ts';
import { SECOND } from '../../lib/time.ts';
import { absorb, coarsen, countIn, emptyGroup, type Group, toCause } from './group.ts';
import { type Kind, kindOf } from './kinds.ts';
import { findTemplates, learn } from './learn.ts';
import { patternOf } from './pattern.ts';
import { shorten } from './reason.ts';
import { covers } from './template.ts';
import { keyOf } from './token.ts';

const TRACKED = 3000;
const SHOWN = 100;
const HISTOGRAM_STEPS = 32;

const OTHER = { id: 'other', pattern: 'Other causes, each too rare to be listed' };
const NO_ERROR = kindOf('(no error was recorded)');

const idOf = ({ key }: Kind) => createHash('sha256').update(key).digest('hex').slice(0, 12);
const largestFirst = (a: Group, b: Group) => b.count - a.count || (a.key < b.key ? -1 : 1);

function kindIn(error: string): Kind {
  const kind = kindOf(error);
  return kind.tokens.length > 0 ? kind : NO_ERROR;
}

/**
 * Groups failures by cause, in bounded memory. A job is counted in the group of its kind, whose serial it
 * keeps. A cause is some of those groups, so it selects exactly the jobs that it counts.
 */
export class Census {
  #groups = new Map<string, Group>();
  /** The groups that have been merged for good to make room, and take in every new kind that they cover. */
  #templates: Group[] = [];
  readonly #covering = new Map<Kind, Group>();
  /** Which groups make a cause. Undefined while there are groups that have not been learned from. */
  #clusters: { kind: Kind; groups: Group[] }[] | undefined;
  readonly #other = emptyGroup(NO_ERROR);
  /** Kinds that `willShow` has passed over once. */
  readonly #passedOver = new Set<string>();
  #added = { all: 0, whenLearned: 0 };
  #lastSerial = 0;
  #stepMs = SECOND;
  #span = { from: Infinity, to: -Infinity };

  /** Answers the serial of the job's group, which is never 0. */
  add(job: ScannedJob, queue: string, state: string): number {
    const kind = kindIn(job.error);
    const group = this.#find(kind) ?? this.#open(kind);
    if (job.at !== null) this.#stretchTo(job.at);
    if (!job.isErrorUnchecked && !group.example) {
      const error = shortCopyOf(shorten(job.error, limits.previewCharacters));
      group.example = { queue, state, id: job.id, error };
    }
    countIn(group, job, state, this.#stepMs);
    // Counts decide which hosts stand out.
    if (++this.#added.all > 1.25 * this.#added.whenLearned) this.#clusters = undefined;
    return group.serials[0] ?? 0;
  }

  /** Whether this error would be its group's example. Among endless distinct ones, only one that recurs is. */
  willShow(error: string): boolean {
    const kind = kindIn(error);
    const group = this.#find(kind);
    if (group) return !group.example;
    if (!this.#other.example || this.#passedOver.has(kind.key)) return true;
    if (this.#passedOver.size === TRACKED) this.#passedOver.clear();
    this.#passedOver.add(kind.key);
    return false;
  }

  /** Forgets the groups that will never be shown. */
  close(): void {
    this.#clusters = undefined;
    const { shown, rest } = this.#divide();
    this.#keepOnly(shown, [...shown, ...rest]);
    this.#clusters = [...this.#groups.values()].map((group) => ({ kind: group, groups: [group] }));
    this.#passedOver.clear();
  }

  patternOf(causeId: string): string | undefined {
    if (causeId === OTHER.id) return OTHER.pattern;
    const cause = this.#divide().shown.find((group) => idOf(group) === causeId);
    return cause && patternOf(cause.tokens);
  }

  /** Tells by its serial whether a job has this cause. */
  testFor(causeId: string): (serial: number) => boolean {
    const isOther = causeId === OTHER.id;
    const causes = this.#divide().shown.filter((group) => isOther || idOf(group) === causeId);
    const serials = new Set(causes.flatMap((group) => group.serials));
    return (serial) => serial !== 0 && serials.has(serial) !== isOther;
  }

  get causes(): Causes {
    const { shown, rest } = this.#divide();
    const other = emptyGroup(NO_ERROR);
    for (const group of [this.#other, ...rest]) absorb(other, group);

    const failures = [...shown, other].reduce((sum, { count }) => sum + count, 0);
    const [first, last] = [this.#span.from, this.#span.to].map((at) => Math.floor(at / this.#stepMs));
    const steps = first !== undefined && last !== undefined && first <= last ? { first, last } : undefined;
    const nameOf = (group: Group) =>
      group === other ? OTHER : { id: idOf(group), pattern: patternOf(group.tokens) };
    return {
      causes: [...shown, other].flatMap((group): Cause[] => toCause(nameOf(group), group, failures, steps)),
      failures,
      axis: steps ? { from: steps.first * this.#stepMs, stepMs: this.#stepMs } : null,
    };
  }

  /** One group for each cause, the largest first. */
  #merged(): Group[] {
    if (!this.#clusters) this.#added.whenLearned = this.#added.all;
    this.#clusters ??= learn([...this.#groups.values()]).map(({ tokens, items }) => ({
      kind: { tokens, key: keyOf(tokens) },
      groups: items,
    }));
    const merged = this.#clusters.map(({ kind, groups }) => {
      const [only] = groups;
      if (only && groups.length === 1) return only;
      const serials = groups.flatMap((group) => group.serials);
      const cause = emptyGroup(kind, serials);
      for (const group of groups.toSorted(largestFirst)) absorb(cause, group);
      return cause;
    });
    return merged.sort(largestFirst);
  }

  /** Among endless distinct messages, one that occurs once is no cause. */
  #divide(): { shown: Group[]; rest: Group[] } {
    const causes = this.#merged();
    const least = causes.length > SHOWN || this.#other.count > 0 ? 2 : 1;
    const shown = new Set(causes.filter(({ count, example }) => example && count >= least).slice(0, SHOWN));
    return { shown: [...shown], rest: causes.filter((cause) => !shown.has(cause)) };
  }

  #find(kind: Kind): Group | undefined {
    const group = this.#groups.get(kind.key) ?? this.#covering.get(kind);
    if (group) return group;
    const template = this.#templates.find(({ tokens }) => covers(tokens, kind.tokens));
    if (this.#covering.size === TRACKED) this.#covering.clear();
    if (template) this.#covering.set(kind, template);
    return template;
  }

  #open(kind: Kind): Group {
    if (this.#groups.size >= TRACKED) {
      this.#clusters = undefined;
      const causes = this.#merged();
      this.#keepOnly(causes.length > TRACKED / 2 ? causes.slice(0, TRACKED / 4) : causes, causes);
      const covering = this.#find(kind);
      if (covering) return covering;
    }
    const group = emptyGroup(kind, [++this.#lastSerial]);
    this.#groups.set(kind.key, group);
    this.#clusters = undefined;
    return group;
  }

  #keepOnly(kept: Group[], causes: Group[]): void {
    this.#groups = new Map(kept.map((group) => [group.key, group]));
    for (const cause of causes) if (!this.#groups.has(cause.key)) absorb(this.#other, cause);
    this.#templates = findTemplates(kept);
    this.#covering.clear();
    this.#clusters = undefined;
  }

  #stretchTo(at: number): void {
    if (at >= this.#span.from && at <= this.#span.to) return;
    const { from, to } = (this.#span = {
      from: Math.min(this.#span.from, at),
      to: Math.max(this.#span.to, at),
    });
    while (Math.floor(to / this.#stepMs) - Math.floor(from / this.#stepMs) >= HISTOGRAM_STEPS) {
      this.#stepMs *= 2;
      for (const group of [this.#other, ...this.#groups.values()]) coarsen(group);
    }
  }
}
