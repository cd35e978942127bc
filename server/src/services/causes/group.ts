import { clip, type ScannedJob } from '@queue-inspector/shared/adapters';
import type { Cause } from '@queue-inspector/shared/contracts';
import { addTo, commonest } from '../../lib/counts.ts';
import type { Kind } from './kinds.ts';

const NAMES_TRACKED = 20;
const NAMES_SHOWN = 5;
/** For jobs that all moved on before one of their errors could be checked for secrets. */
const NO_EXAMPLE = { queue: '', state: '', id: '', error: '' };

/** The running totals of one kind of error, or of several that make a cause. */
export interface Group extends Kind {
  /** What its jobs are stored under. */
  serials: number[];
  count: number;
  states: Map<string, number>;
  names: Map<string, number>;
  firstAt: number;
  lastAt: number;
  /** Failures by their time, divided by the census's step. */
  steps: Map<number, number>;
  example?: Cause['example'];
}

export function emptyGroup({ tokens, key }: Kind, serials: number[] = []): Group {
  const counts = { count: 0, states: new Map(), names: new Map(), steps: new Map() };
  return { tokens, key, serials, firstAt: Infinity, lastAt: -Infinity, ...counts };
}

function countName({ names }: Group, name: string, count: number): void {
  if (names.has(name) || names.size < NAMES_TRACKED) addTo(names, name, count);
}

export function countIn(group: Group, { name, at }: ScannedJob, state: string, stepMs: number): void {
  group.count += 1;
  addTo(group.states, state);
  countName(group, clip(name), 1);
  if (at === null) return;
  group.firstAt = Math.min(group.firstAt, at);
  group.lastAt = Math.max(group.lastAt, at);
  addTo(group.steps, Math.floor(at / stepMs));
}

export function absorb(into: Group, group: Group): void {
  into.count += group.count;
  into.firstAt = Math.min(into.firstAt, group.firstAt);
  into.lastAt = Math.max(into.lastAt, group.lastAt);
  into.example ??= group.example;
  for (const [state, count] of group.states) addTo(into.states, state, count);
  for (const [name, count] of group.names) countName(into, name, count);
  for (const [step, count] of group.steps) addTo(into.steps, step, count);
}

/** Follows a doubling of the census's step. */
export function coarsen(group: Group): void {
  const fine = group.steps;
  group.steps = new Map();
  for (const [step, count] of fine) addTo(group.steps, Math.floor(step / 2), count);
}

/** Nothing for a group that has no job. */
export function toCause(
  { id, pattern }: Pick<Cause, 'id' | 'pattern'>,
  group: Group,
  failures: number,
  steps?: { first: number; last: number },
): Cause[] {
  const { count, example = NO_EXAMPLE, firstAt, lastAt } = group;
  if (count === 0) return [];
  const { first = 0, last = -1 } = steps ?? {};
  return [
    {
      id,
      pattern,
      count,
      share: count / failures,
      states: Object.fromEntries(group.states),
      names: commonest(group.names, NAMES_SHOWN).map(([name, jobs]) => ({ name, count: jobs })),
      firstAt: Number.isFinite(firstAt) ? firstAt : null,
      lastAt: Number.isFinite(lastAt) ? lastAt : null,
      histogram: Array.from({ length: last - first + 1 }, (_, index) => group.steps.get(first + index) ?? 0),
      example,
    },
  ];
}
