import { limits, type Verdict } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { MINUTE, SECOND } from '../../lib/time.ts';
import { ageOf, type Facts } from './facts.ts';
import { explainFailing, mayBeFailing } from './failing.ts';
import { explainStuck, isMoving, UNFINISHED_MS } from './stuck.ts';
import { agoOf, rateOf, spanOf, workersOf } from './words.ts';

/** A job that has waited this long is worth a mention even while the queue moves. */
const LONG_WAIT_MS = 5 * MINUTE;
const SHARED_RUN_MS = 30 * SECOND;

const unknown = (text: string): Verdict => ({ kind: 'unknown', text });

/** What an operator should know of a queue that is flowing all the same. */
function findCaveat(facts: Facts): string | undefined {
  const { oldestWaitingAt, oldestActiveAt, blockage, runs, rates } = facts.sample;
  const [waitedFor, ranFor] = [ageOf(oldestWaitingAt, facts) ?? 0, ageOf(oldestActiveAt, facts) ?? 0];
  if (waitedFor > LONG_WAIT_MS) return `the oldest job has waited ${spanOf(waitedFor)}`;
  if (ranFor > UNFINISHED_MS) return `a job has run for ${spanOf(ranFor)}`;
  if (runs?.isEstimate && rates.failed)
    return `about ${rateOf(rates.failed)} fail, of an unknown number of runs`;
  return blockage;
}

function flowing(facts: Facts): Verdict {
  const { rates, workers, sampledShare } = facts.sample;
  const sampled = sampledShare === 1 ? '' : ' (sampled)';
  const pace = rates.completed ? `Flowing at ${rateOf(rates.completed)}${sampled}` : 'Flowing';
  const caveat = findCaveat(facts);
  const staffing =
    (facts.backlog ?? 0) > limits.healthyBacklog
      ? ', with a steady backlog'
      : `; ${workersOf(workers || null)}`;
  return { kind: 'flowing', text: pace + (caveat ? `, but ${caveat}` : staffing) };
}

/** For a queue in which no job is waiting or was seen to run. */
function judgeQuiet(facts: Facts): Verdict {
  const { runs, rates, retrying, workers, blockage } = facts.sample;
  // A queue that runs a job now and then would otherwise be stuck and recover all day.
  const hasRunLately = facts.now - (runs?.lastRunAt ?? 0) < UNFINISHED_MS;
  if (blockage && !hasRunLately) return { kind: 'stuck', text: `Stuck: ${blockage}` };
  const inRetry = retrying && `${plural(retrying, 'job')} retrying`;
  if (inRetry && workers === 0) return unknown(`${inRetry}; no workers`);

  if (runs?.isEstimate && rates.completed === null) {
    const text = 'Nothing is waiting; its workers are finishing jobs, of this queue or another';
    const isLikelyOwn = facts.now - (runs.lastRunAt ?? 0) < SHARED_RUN_MS;
    return isLikelyOwn && findCaveat(facts)
      ? flowing(facts)
      : { kind: isLikelyOwn ? 'flowing' : 'idle', text };
  }
  // Only a run that succeeds shows that the cause is gone.
  if (inRetry && (!runs?.lastRunAt || runs.failedInARow > 0))
    return unknown(`${inRetry}, and no run has been seen to succeed since`);
  if (rates.completed === null && workers !== 0)
    return unknown(`Nothing is waiting; its runs ${runs ? 'have not been counted yet' : 'cannot be seen'}`);
  if (blockage) return { kind: 'idle', text: `Idle, but ${blockage}` };
  return { kind: 'idle', text: inRetry ? `Idle, with ${inRetry}` : 'Idle: nothing is waiting or running' };
}

/** The verdict on a running queue, by these facts alone. */
export function judge(facts: Facts): Verdict {
  const { sample, backlog, backlogRate } = facts;
  const isReadable = backlog !== null && sample.counts.active !== null && sample.counts.failed !== null;
  const [whyStuck, whyFailing] = [isReadable && explainStuck(facts), explainFailing(facts)];
  if (whyStuck) return { kind: 'stuck', text: `Stuck: ${whyStuck}` };
  if (whyFailing) return { kind: 'failing', text: `Failing: ${whyFailing}` };
  if (!isReadable)
    return unknown(backlog === null ? 'Its waiting jobs cannot be counted' : 'Some counts cannot be read');

  if (backlog > 0 && backlogRate > 0)
    return { kind: 'growing', text: `Growing by ${rateOf(backlogRate)}; ${workersOf(sample.workers)}` };
  if (mayBeFailing(facts))
    return unknown(
      `A job failed ${agoOf(ageOf(sample.newestFailureAt, facts) ?? 0)}; its runs are being counted`,
    );
  const hasMoved = isMoving(facts);
  if (backlog > 0 && backlogRate < 0 && hasMoved)
    return { kind: 'draining', text: `Draining, about ${spanOf((backlog / -backlogRate) * SECOND)} left` };
  if (facts.isCounting) return unknown('Failures are still being counted');

  const isWaiting = backlog > 0 || sample.oldestWaitingAt !== null;
  const isWorking = Boolean(sample.counts.active) && sample.workers !== 0;
  if (isWaiting ? hasMoved && (isWorking || sample.workers !== 0) : hasMoved || isWorking)
    return flowing(facts);
  if (!isWaiting && !sample.counts.active) return judgeQuiet(facts);
  return unknown(`No job has been seen to move yet; ${workersOf(sample.workers)}`);
}
