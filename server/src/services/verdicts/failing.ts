import type { RunCounts, Runs } from '@queue-inspector/shared/adapters';
import { plural } from '@queue-inspector/shared/wording';
import { MINUTE } from '../../lib/time.ts';
import { type Facts, hasJustBegun, runsIn } from './facts.ts';
import { agoOf, rateOf } from './words.ts';

export const RECENT_FAILURE_MS = 3 * MINUTE;
const TOLERATED_SHARE = 0.1;
/** By chance, a healthy queue's few runs can hold this many failures over its share. */
const CHANCE_FAILURES = 4;
const FAILURES_IN_A_ROW = 3;

const shareOf = (runs: RunCounts) => (runs.failed > 0 ? runs.failed / runsIn(runs) : 0);
const isBeyondChance = (runs: RunCounts) => runs.failed >= CHANCE_FAILURES + TOLERATED_SHARE * runsIn(runs);

const hasFailedLately = ({ sample, now }: Facts) => now - (sample.newestFailureAt ?? 0) < RECENT_FAILURE_MS;

function areFailing({ latest, lastMinutes, failedInARow }: Runs, facts: Facts): boolean {
  if (failedInARow >= FAILURES_IN_A_ROW) return true;
  // A share that hovers around one limit would cross it again and again.
  if (facts.wasFailing && latest.failed >= FAILURES_IN_A_ROW) return shareOf(latest) >= TOLERATED_SHARE / 2;
  if (shareOf(latest) < TOLERATED_SHARE) return false;
  if (isBeyondChance(latest) || isBeyondChance(lastMinutes)) return true;
  // Too few runs for chance to be ruled out, but they are all there is to go by.
  return !hasJustBegun(facts.sample) && latest.failed >= 1 && shareOf(latest) >= 0.5;
}

function isFailing(facts: Facts): boolean {
  const { runs, retrying } = facts.sample;
  // Backoff can put every job to sleep for an hour, and the outage is not over for that.
  const isBackingOff = Boolean(retrying && runs && runs.failedInARow >= 1);
  if (runs && (isBackingOff || runsIn(runs.lastMinutes) >= 1))
    return (isBackingOff || hasFailedLately(facts)) && areFailing(runs, facts);
  // With no runs to go by, the stored jobs have to tell.
  return facts.retryingRate > 0 || (hasFailedLately(facts) && !hasJustBegun(facts.sample));
}

/** A job has failed, and too few runs have been counted to say whether that is the rule. */
export function mayBeFailing(facts: Facts): boolean {
  const { completed = 0, failed = 0 } = facts.sample.runs?.latest ?? {};
  return hasJustBegun(facts.sample) && hasFailedLately(facts) && completed <= failed;
}

function describeFailures({ sample, now, retryingRate }: Facts): string {
  const { runs, rates, sampledShare, newestFailureAt } = sample;
  const percent = runs && Math.max(Math.round(shareOf(runs.latest) * 20) * 5, 5);
  if (rates.failed) {
    const share = runs?.isEstimate || rates.completed === null ? '' : `, ${percent}% of runs`;
    return `about ${rateOf(rates.failed)}${share}${sampledShare === 1 ? '' : ' (sampled)'}`;
  }
  if (runs?.isEstimate && runs.latest.failed > 0 && rates.failed === null)
    return `about ${percent}% of its workers’ runs, of this queue or another`;
  return newestFailureAt === null
    ? `retries up by ${rateOf(retryingRate)}`
    : `last failure ${agoOf(now - newestFailureAt)}`;
}

/** What is failing, in words that complete "Failing: …". Undefined for a queue that is not. */
export function explainFailing(facts: Facts): string | undefined {
  if (!isFailing(facts)) return undefined;
  const { retrying, discarding } = facts.sample;
  return [
    describeFailures(facts),
    retrying && `${plural(retrying, 'job')} retrying`,
    discarding && 'failures are being discarded',
  ]
    .filter(Boolean)
    .join('; ');
}
