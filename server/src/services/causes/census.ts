import { createHash } from 'node:crypto';
import type { ScannedJob } from '@queue-inspector/shared/adapters';
import { type Cause, type Causes, limits } from '@queue-inspector/shared/contracts';
import { copyClipped } from '../../lib/counts.ts';
import { SECOND } from '../../lib/time.ts';
import { type CensusResult, OTHER, type Serials, testBySerials } from './census-result.ts';
import { joinAcrossClassNames } from './class-names.ts';
import { absorb, coarsen, countIn, createGroup, type Group, toCause } from './group.ts';
import { type Signature, toSignature } from './signature.ts';
import { findTemplates, learn } from './learn.ts';
import { formatPattern } from './pattern.ts';
import { shorten } from './reason.ts';
import { covers } from './template.ts';
import { joinKeys } from './token.ts';

const TRACKED = 3000;
const SHOWN = 100;
const HISTOGRAM_BUCKETS = 32;

const NO_ERROR = toSignature('(no error was recorded)');

const toCauseId = ({ key }: Signature) => createHash('sha256').update(key).digest('hex').slice(0, 12);
const largestFirst = (a: Group, b: Group) => b.count - a.count || (a.key < b.key ? -1 : 1);

function findSignature(error: string): Signature {
  const signature = toSignature(error);
  return signature.tokens.length > 0 ? signature : NO_ERROR;
}

/**
 * Counts failures by cause, in bounded memory. A job is counted in the group of its signature, whose serial it
 * keeps. A cause is some of those groups, so it selects exactly the jobs that it counts.
 */
export class Census implements CensusResult {
  #groups = new Map<string, Group>();
  /** The groups that have been merged for good to make room, and take in every new signature that they cover. */
  #templates: Group[] = [];
  readonly #covering = new Map<Signature, Group>();
  /** Which groups make a cause. Undefined while there are groups that have not been learned from. */
  #clusters: { signature: Signature; groups: Group[] }[] | undefined;
  readonly #other = createGroup(NO_ERROR);
  /** Signatures that `willShow` has passed over once. */
  readonly #passedOver = new Set<string>();
  #added = { all: 0, whenLearned: 0 };
  #lastSerial = 0;
  #bucketMs = SECOND;
  #span = { from: Infinity, to: -Infinity };

  /** Returns the serial of the job's group, which is never 0. */
  add(job: ScannedJob, queue: string, state: string): number {
    const signature = findSignature(job.error);
    const group = this.#find(signature) ?? this.#open(signature);
    if (job.at !== null) this.#stretchTo(job.at);
    if (!job.isErrorUnchecked && !group.example) {
      const error = copyClipped(shorten(job.error, limits.previewCharacters));
      group.example = { queue, state, id: job.id, error };
    }
    countIn(group, job, queue, state, this.#bucketMs);
    // Counts decide which hosts stand out.
    if (++this.#added.all > 1.25 * this.#added.whenLearned) this.#clusters = undefined;
    return group.serials[0] ?? 0;
  }

  /** Whether this error would be its group's example. Among endless distinct ones, only one that recurs is. */
  willShow(error: string): boolean {
    const signature = findSignature(error);
    const group = this.#find(signature);
    if (group) return !group.example;
    if (!this.#other.example || this.#passedOver.has(signature.key)) return true;
    if (this.#passedOver.size === TRACKED) this.#passedOver.clear();
    this.#passedOver.add(signature.key);
    return false;
  }

  /** Forgets the groups that will never be shown. */
  close(): void {
    this.#clusters = undefined;
    const { shown, rest } = this.#divide();
    this.#keepOnly(shown, [...shown, ...rest]);
    this.#clusters = [...this.#groups.values()].map((group) => ({ signature: group, groups: [group] }));
    this.#passedOver.clear();
  }

  findPattern(causeId: string): string | undefined {
    if (causeId === OTHER.id) return OTHER.pattern;
    const cause = this.#divide().shown.find((group) => toCauseId(group) === causeId);
    return cause && formatPattern(cause.tokens);
  }

  testFor(causeId: string): (serial: number) => boolean {
    return testBySerials(this.serials, causeId);
  }

  get serials(): Serials {
    const serials: Serials = {};
    for (const group of this.#divide().shown) (serials[toCauseId(group)] ??= []).push(...group.serials);
    return serials;
  }

  get causes(): Causes {
    const { shown, rest } = this.#divide();
    const other = createGroup(NO_ERROR);
    for (const group of [this.#other, ...rest]) absorb(other, group);

    const failures = [...shown, other].reduce((sum, { count }) => sum + count, 0);
    const [first, last] = [this.#span.from, this.#span.to].map((at) => Math.floor(at / this.#bucketMs));
    const buckets = first !== undefined && last !== undefined && first <= last ? { first, last } : undefined;
    const describe = (group: Group) =>
      group === other ? OTHER : { id: toCauseId(group), pattern: formatPattern(group.tokens) };
    return {
      causes: [...shown, other].flatMap((group): Cause[] =>
        toCause(describe(group), group, failures, buckets),
      ),
      failures,
      axis: buckets ? { from: buckets.first * this.#bucketMs, stepMs: this.#bucketMs } : null,
    };
  }

  /** One group for each cause, the largest first. */
  #merged(): Group[] {
    if (!this.#clusters) this.#added.whenLearned = this.#added.all;
    this.#clusters ??= joinAcrossClassNames(learn([...this.#groups.values()])).map(({ tokens, items }) => ({
      signature: { tokens, key: joinKeys(tokens) },
      groups: items,
    }));
    const merged = this.#clusters.map(({ signature, groups }) => {
      const [only] = groups;
      if (only && groups.length === 1) return only;
      const serials = groups.flatMap((group) => group.serials);
      const cause = createGroup(signature, serials);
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

  #find(signature: Signature): Group | undefined {
    const group = this.#groups.get(signature.key) ?? this.#covering.get(signature);
    if (group) return group;
    const template = this.#templates.find(({ tokens }) => covers(tokens, signature.tokens));
    if (this.#covering.size === TRACKED) this.#covering.clear();
    if (template) this.#covering.set(signature, template);
    return template;
  }

  #open(signature: Signature): Group {
    if (this.#groups.size >= TRACKED) {
      this.#clusters = undefined;
      const causes = this.#merged();
      this.#keepOnly(causes.length > TRACKED / 2 ? causes.slice(0, TRACKED / 4) : causes, causes);
      const covering = this.#find(signature);
      if (covering) return covering;
    }
    const group = createGroup(signature, [++this.#lastSerial]);
    this.#groups.set(signature.key, group);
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
    while (Math.floor(to / this.#bucketMs) - Math.floor(from / this.#bucketMs) >= HISTOGRAM_BUCKETS) {
      this.#bucketMs *= 2;
      for (const group of [this.#other, ...this.#groups.values()]) coarsen(group);
    }
  }
}
