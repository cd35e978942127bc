import type { RunCounts, Runs } from '@queue-inspector/shared/adapters';
import { plural } from '@queue-inspector/shared/wording';
import { MINUTE } from '../../lib/time.ts';
import { type Observation, hasJustBegun, countRuns } from './observation.ts';
import { formatAgo, formatRate } from './wording.ts';

export const RECENT_FAILURE_MS = 3 * MINUTE;
const TOLERATED_SHARE = 0.1;
/** By chance, a healthy queue's few runs can hold this many failures over its share. */
const CHANCE_FAILURES = 4;
const FAILURES_IN_A_ROW = 3;

const failedShare = (runs: RunCounts) => (runs.failed > 0 ? runs.failed / countRuns(runs) : 0);
const isBeyondChance = (runs: RunCounts) =>
  runs.failed >= CHANCE_FAILURES + TOLERATED_SHARE * countRuns(runs);

const hasFailedLately = ({ sample, now }: Observation) =>
  now - (sample.newestFailureAt ?? 0) < RECENT_FAILURE_MS;

function areFailing({ latest, lastMinutes, failedInARow }: Runs, observed: Observation): boolean {
  if (failedInARow >= FAILURES_IN_A_ROW) return true;
  // A share that hovers around one limit would cross it again and again.
  if (observed.wasFailing && latest.failed >= FAILURES_IN_A_ROW)
    return failedShare(latest) >= TOLERATED_SHARE / 2;
  if (failedShare(latest) < TOLERATED_SHARE) return false;
  if (isBeyondChance(latest) || isBeyondChance(lastMinutes)) return true;
  // Too few runs for chance to be ruled out, but they are all there is to go by.
  return !hasJustBegun(observed.sample) && latest.failed >= 1 && failedShare(latest) >= 0.5;
}

function isFailing(observed: Observation): boolean {
  const { runs, retrying } = observed.sample;
  // Backoff can put every job to sleep for an hour, and the outage is not over for that.
  const isBackingOff = Boolean(retrying && runs && runs.failedInARow >= 1);
  if (runs && (isBackingOff || countRuns(runs.lastMinutes) >= 1))
    return (isBackingOff || hasFailedLately(observed)) && areFailing(runs, observed);
  // With no runs to go by, the stored jobs have to tell.
  return observed.retryingRate > 0 || (hasFailedLately(observed) && !hasJustBegun(observed.sample));
}

/** A job has failed, and too few runs have been counted to say whether that is the rule. */
export function mayBeFailing(observed: Observation): boolean {
  const { completed = 0, failed = 0 } = observed.sample.runs?.latest ?? {};
  return hasJustBegun(observed.sample) && hasFailedLately(observed) && completed <= failed;
}

function describeFailures({ sample, now, retryingRate }: Observation): string {
  const { runs, rates, sampledShare, newestFailureAt } = sample;
  const percent = runs && Math.max(Math.round(failedShare(runs.latest) * 20) * 5, 5);
  if (rates.failed) {
    const share = runs?.isEstimate || rates.completed === null ? '' : `, ${percent}% of runs`;
    return `about ${formatRate(rates.failed)}${share}${sampledShare === 1 ? '' : ' (sampled)'}`;
  }
  if (runs?.isEstimate && runs.latest.failed > 0 && rates.failed === null)
    return `about ${percent}% of its workers’ runs, of this queue or another`;
  return newestFailureAt === null
    ? `retries up by ${formatRate(retryingRate)}`
    : `last failure ${formatAgo(now - newestFailureAt)}`;
}

/** What is failing, in words that complete "Failing: …". Undefined for a queue that is not. */
export function explainFailing(observed: Observation): string | undefined {
  if (!isFailing(observed)) return undefined;
  const { retrying, discarding } = observed.sample;
  return [
    describeFailures(observed),
    retrying && `${plural(retrying, 'job')} retrying`,
    discarding && 'failures are being discarded',
  ]
    .filter(Boolean)
    .join('; ');
}
