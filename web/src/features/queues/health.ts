import { backends, type Counter, counters, findManifest, findState } from '@queue-inspector/shared/backends';
import { badVerdicts, limits, type Queue, type Verdict } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import type { Tone } from '../../ui/Badge.tsx';

/** What a queue can be flagged as, worst first. */
export const flags = [
  'stuck',
  'failing',
  'behind',
  'growing',
  'slowed',
  'failed',
  'waiting',
  'paused',
  'muted',
  'stale',
  'warning',
  'counting',
  'unknown',
  'healthy',
] as const;
export type Flag = (typeof flags)[number];

/** Failed jobs are kept for days, so their flag must not pass for the one that says what happens now. */
const flagLabels: Partial<Record<string, string>> = {
  failing: 'failing now',
  failed: 'has failed jobs',
  slowed: 'slowed down',
};

export const labelFlag = (flag: string) => flagLabels[flag] ?? flag;

const hasUnreadableCount = ({ backend, counts }: Queue) =>
  counters.some((counter) => counts[counter] === null && !backends[backend].unavailable[counter]);

export const verdictTones: Record<Verdict['kind'], Tone> = {
  stuck: 'danger',
  failing: 'danger',
  behind: 'warning',
  growing: 'warning',
  paused: 'info',
  draining: 'neutral',
  flowing: 'neutral',
  idle: 'neutral',
  unknown: 'neutral',
};

/** A verdict on stale figures would be a guess. */
export const getVerdictKind = ({ stale, verdict }: Queue) => (stale ? 'unknown' : verdict.kind);

/** Never empty, and `healthy` only when there is nothing else to say. */
export function listFlags(queue: Queue): Flag[] {
  const { badge, paused, stale, tally, warnings } = queue;
  const kind = getVerdictKind(queue);
  const raised: Partial<Record<Flag, boolean>> = {
    stuck: kind === 'stuck',
    // The badge also stands for these two verdicts, which have flags of their own.
    failed: badge === 'failed' && (queue.verdict.kind !== 'failing' || queue.counts.failed !== 0),
    failing: kind === 'failing',
    behind: kind === 'behind',
    growing: kind === 'growing',
    slowed: !stale && queue.slowdown?.to === null,
    waiting: badge === 'waiting' && (queue.verdict.kind !== 'stuck' || hasLargeBacklog(queue)),
    paused: paused || kind === 'paused',
    muted: Boolean(queue.mute),
    stale,
    warning: warnings.length > 0 || (!stale && hasUnreadableCount(queue)),
    counting: tally?.partial,
    unknown: kind === 'unknown' && !stale,
  };
  const found = flags.filter((flag) => raised[flag]);
  return found.length > 0 ? found : ['healthy'];
}

// Flowing and idle are left out: queues pass between them all day, and would keep changing places.
const notableVerdicts: readonly string[] = [...badVerdicts, 'stale', 'paused', 'draining'];

/** Lower is worse. Failures are kept for days, so what is happening now outranks the badge. */
export function rankSeverity(queue: Queue): number {
  const rank = notableVerdicts.indexOf(queue.stale ? 'stale' : queue.verdict.kind);
  return rank >= 0 ? rank : notableVerdicts.length + flags.indexOf(listFlags(queue)[0] ?? 'healthy');
}

export const countBacklog = ({ counts }: Queue) => (counts.waiting ?? 0) + (counts.paused ?? 0);

/** A count of these states, or an estimate while that count is under way, with the sign that says which. */
export function qualifyCount(queue: Queue, states: readonly string[], count: number) {
  if (!isPartial(queue, states)) return { count, sign: '', words: '' };
  const { estimates = {} } = queue.tally ?? {};
  if (!states.some((state) => state in estimates)) return { count, sign: '≥', words: 'At least ' };
  const estimate = states.reduce((sum, state) => sum + (estimates[state] ?? queue.states[state] ?? 0), 0);
  return { count: estimate, sign: '≈', words: 'About ' };
}

export function formatStateCount(queue: Queue, state: string): string {
  const { sign, count } = qualifyCount(queue, [state], queue.states[state] ?? 0);
  return sign + formatCount(count);
}

/** Whether the figure for these states is only what has been counted so far. */
export function isPartial({ tally }: Queue, states: readonly string[]): boolean {
  return tally !== null && tally.partial && states.some((state) => tally.states.includes(state));
}

/** The state in which to look for the jobs behind a counter. */
export function findCounterState(queue: Queue, counter: Counter): string | undefined {
  const states = findManifest(queue).counters[counter];
  return (queue.counts[counter] ? states.find((state) => queue.states[state]) : undefined) ?? states[0];
}

/** How alarming it is that a state holds jobs. */
export function pickStateTone({ backend }: Pick<Queue, 'backend'>, state: string): Tone {
  if (backends[backend].counters.failed.includes(state)) return 'danger';
  return findState(backends[backend], state)?.callout?.trouble ? 'warning' : 'neutral';
}

const mostTellingFirst: Counter[] = ['waiting', 'paused', 'active', 'delayed', 'completed'];

/** The state that holds most of its jobs that are between attempts. */
export function findRetryingState({ backend, states }: Queue): string | undefined {
  const { delayed } = backends[backend].counters;
  const failing = delayed.filter((name) => findState(backends[backend], name)?.failures);
  return failing.find((name) => states[name]) ?? failing[0];
}

/** Where a queue opens when no state is asked for. */
export function pickOpeningState(queue: Queue): string | undefined {
  if (queue.counts.failed) return findCounterState(queue, 'failed');
  if (queue.retrying) return findRetryingState(queue);
  const calledOut = findManifest(queue).states.filter(({ name, callout }) => callout && queue.states[name]);
  const counter = mostTellingFirst.find((counter) => queue.counts[counter]);
  return counter
    ? findCounterState(queue, counter)
    : (calledOut[0]?.name ?? findCounterState(queue, 'waiting'));
}

/** Jobs can be left in the paused list of a running queue, and only a resume frees them. */
export function listPauseActions({ paused, counts }: Queue): ('pause' | 'resume')[] {
  if (paused) return ['resume'];
  return counts.paused ? ['pause', 'resume'] : ['pause'];
}

export const hasFailures = ({ retrying, discarding, backend, states }: Queue) =>
  Boolean(retrying || discarding) ||
  backends[backend].states.some(({ name, failures }) => failures === 'all' && states[name]);

/** Large enough to ask whose jobs it holds. */
export const hasLargeBacklog = (queue: Queue) =>
  countBacklog(queue) > Math.min(queue.normalBacklog, limits.healthyBacklog);

/** The limits that are in force, for a dialog to start from. */
export const readLimits = ({ concurrency, rateLimit }: Queue) => ({
  concurrency: concurrency?.source === 'queue-cap' ? concurrency.value : null,
  rateLimit,
});
