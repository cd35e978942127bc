import type { Sample } from '@queue-inspector/shared/adapters';
import { limits, type Verdict } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { MINUTE, SECOND } from '../time.ts';
import { agoOf, rateOf, spanOf, workersOf } from './words.ts';

/** Long enough for workers to restart, or to scale up from none. */
const UNATTENDED_MS = MINUTE;
/** Long enough for most rate limits to let a job through. */
const UNTAKEN_MS = 2 * MINUTE;
const UNFINISHED_MS = 15 * MINUTE;
const RECENT_FAILURE_MS = 3 * MINUTE;
const TOLERATED_FAILURE_SHARE = 0.1;
const QUIET_MS = 30 * SECOND;
/** A job that has waited this long is worth a mention even while the queue moves. */
const LONG_WAIT_MS = 5 * MINUTE;

/** A sample, and what the samples before it add. */
export interface Facts {
  sample: Sample;
  now: number;
  backlog: number;
  backlogRate: number;
  retrying: number | null;
  retryingRate: number;
  /** Whether some of its failures have not been counted yet. */
  isCounting: boolean;
  /** Failed runs as a share of all runs lately, or null unless both kinds are known. */
  failureShare: number | null;
  wasFailing: boolean;
  /** When a job was last seen to start or end. */
  movedAt: number | null;
  /** For how long jobs have been seen waiting while none started or ended. */
  stillForMs: number;
}

const ageOf = ({ sample, now }: Facts) =>
  sample.oldestWaitingAt === null ? null : Math.max(now - sample.oldestWaitingAt, 0);

function stuck(facts: Facts): string | undefined {
  const { workers, counts } = facts.sample;
  if (counts.paused) return 'no worker will take the jobs left paused';
  const { stillForMs, backlog } = facts;
  const age = ageOf(facts);
  if (age === null && backlog === 0) {
    const isAbandoned = workers === 0 && counts.active && stillForMs > UNTAKEN_MS;
    return isAbandoned ? `${plural(counts.active ?? 0, 'job')} still active, no workers` : undefined;
  }
  if ((age ?? stillForMs) <= UNATTENDED_MS) return undefined;

  const oldest = age === null ? `${plural(backlog, 'job')} waiting` : `oldest job ${spanOf(age)}`;
  const isMoving = facts.now - (facts.movedAt ?? 0) < QUIET_MS;
  if (workers === 0 && !isMoving && (counts.active === 0 || stillForMs > UNATTENDED_MS))
    return `${oldest}, no workers`;
  if (counts.active === 0 && stillForMs > UNTAKEN_MS)
    return `${oldest}, none taken for ${spanOf(stillForMs)}; ${workersOf(workers)}`;
  return stillForMs > UNFINISHED_MS
    ? `${oldest}, none finished for ${spanOf(stillForMs)}; ${workersOf(workers)}`
    : undefined;
}

function failing({
  sample,
  now,
  retrying,
  retryingRate,
  failureShare,
  wasFailing,
}: Facts): string | undefined {
  const inRetry = retrying ? `${plural(retrying, 'job')} retrying` : '';
  if (retryingRate > 0) return `${inRetry}, up by ${rateOf(retryingRate)}`;
  const since = now - (sample.newestFailureAt ?? 0);
  // A share that hovers around one limit would cross it again and again.
  const tolerated = TOLERATED_FAILURE_SHARE / (wasFailing ? 2 : 1);
  if (since > RECENT_FAILURE_MS || (failureShare ?? 1) < tolerated) return undefined;

  const { failed } = sample.rates;
  const share = failureShare === null ? '' : `, ${Math.round(failureShare * 20) * 5}% of runs`;
  const what = failed ? `about ${rateOf(failed)}${share}` : `last failure ${agoOf(since)}`;
  return inRetry ? `${what}; ${inRetry}` : what;
}

function flowing(facts: Facts): string {
  const { rates, workers } = facts.sample;
  const age = ageOf(facts) ?? 0;
  const pace = rates.completed ? `Flowing at ${rateOf(rates.completed)}` : 'Flowing';
  if (age > LONG_WAIT_MS) return `${pace}, but the oldest job has waited ${spanOf(age)}`;
  return facts.backlog > limits.healthyBacklog
    ? `${pace}, with a steady backlog`
    : `${pace}; ${workersOf(workers || null)}`;
}

/** The verdict on a running queue, by these facts alone. */
export function judge(facts: Facts): Verdict {
  const { sample, backlog, backlogRate, now } = facts;
  const [whyStuck, whyFailing] = [stuck(facts), failing(facts)];
  if (whyStuck) return { kind: 'stuck', text: `Stuck: ${whyStuck}` };
  if (whyFailing) return { kind: 'failing', text: `Failing: ${whyFailing}` };
  if (backlog > 0 && backlogRate > 0)
    return { kind: 'growing', text: `Growing by ${rateOf(backlogRate)}; ${workersOf(sample.workers)}` };

  const hasMoved = now - (facts.movedAt ?? 0) < QUIET_MS;
  if (backlog > 0 && backlogRate < 0 && hasMoved)
    return { kind: 'draining', text: `Draining, about ${spanOf((backlog / -backlogRate) * SECOND)} left` };
  if (facts.isCounting) return { kind: 'unknown', text: 'Failures are still being counted' };

  const isWaiting = backlog > 0 || sample.oldestWaitingAt !== null;
  const isWorking = Boolean(sample.counts.active) && sample.workers !== 0;
  if (isWaiting ? hasMoved && (isWorking || sample.workers !== 0) : hasMoved || isWorking)
    return { kind: 'flowing', text: flowing(facts) };
  if (!isWaiting && !sample.counts.active)
    return { kind: 'idle', text: 'Idle: nothing is waiting or running' };
  return { kind: 'unknown', text: `No job has been seen to move yet; ${workersOf(sample.workers)}` };
}
