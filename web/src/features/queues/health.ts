import { backends, type Counter, counters, stateOf } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import type { Tone } from '../../ui/Badge.tsx';

/** What a queue can be flagged as, worst first. */
export const flags = [
  'stuck',
  'failed',
  'failing',
  'waiting',
  'paused',
  'stale',
  'warning',
  'counting',
  'healthy',
] as const;
export type Flag = (typeof flags)[number];

const hasUnreadableCount = ({ backend, counts }: Queue) =>
  counters.some((counter) => counts[counter] === null && !backends[backend].unavailable[counter]);

/** Never empty, and `healthy` only when there is nothing else to say. */
export function flagsOf(queue: Queue): Flag[] {
  const { badge, verdict, paused, stale, tally, warnings } = queue;
  const raised: Partial<Record<Flag, boolean>> = {
    stuck: verdict.kind === 'stuck',
    failed: badge === 'failed',
    failing: verdict.kind === 'failing' && badge !== 'failed',
    waiting: badge === 'waiting',
    paused: paused || verdict.kind === 'paused',
    stale,
    warning: warnings.length > 0 || (!stale && hasUnreadableCount(queue)),
    counting: tally?.partial,
  };
  const found = flags.filter((flag) => raised[flag]);
  return found.length > 0 ? found : ['healthy'];
}

/** Lower is worse. Failures are kept for days, so a queue that is failing now outranks every flag. */
export function severityOf(queue: Queue): number {
  return queue.verdict.kind === 'failing'
    ? -1
    : Math.min(...flagsOf(queue).map((flag) => flags.indexOf(flag)));
}

export const backlogOf = ({ counts }: Queue) => (counts.waiting ?? 0) + (counts.paused ?? 0);

/** Whether the figure for these states is only what has been counted so far. */
export function isPartial({ tally }: Queue, states: readonly string[]): boolean {
  return tally !== null && tally.partial && states.some((state) => tally.states.includes(state));
}

/** The state in which to look for the jobs behind a counter. */
export function stateBehind(queue: Queue, counter: Counter): string | undefined {
  const states = backends[queue.backend].counters[counter];
  return (queue.counts[counter] ? states.find((state) => queue.states[state]) : undefined) ?? states[0];
}

/** How alarming it is that a state holds jobs. */
export function toneOfState({ backend }: Pick<Queue, 'backend'>, state: string): Tone {
  if (backends[backend].counters.failed.includes(state)) return 'danger';
  return stateOf(backends[backend], state)?.callout?.trouble ? 'warning' : 'neutral';
}

const mostTellingFirst: Counter[] = ['waiting', 'paused', 'active', 'delayed', 'completed'];

/** Where a queue opens when no state is asked for. */
export function openingState(queue: Queue): string | undefined {
  if (queue.counts.failed) return stateBehind(queue, 'failed');
  const calledOut = backends[queue.backend].states.filter(
    ({ name, callout }) => callout && queue.states[name],
  );
  const trouble = calledOut.find(({ callout }) => callout?.trouble);
  if (trouble) return trouble.name;
  const counter = mostTellingFirst.find((counter) => queue.counts[counter]);
  return counter ? stateBehind(queue, counter) : (calledOut[0]?.name ?? stateBehind(queue, 'waiting'));
}

/** Jobs can be left in the paused list of a running queue, and only a resume frees them. */
export function switchesOf({ paused, counts }: Queue): ('pause' | 'resume')[] {
  if (paused) return ['resume'];
  return counts.paused ? ['pause', 'resume'] : ['pause'];
}
