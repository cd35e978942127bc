import type { RunCounts, Runs } from '@queue-inspector/shared/adapters';
import { formatPercent, plural } from '@queue-inspector/shared/wording';
import { MINUTE } from '../../lib/time.ts';
import { type Observation, hasJustBegun, countRuns } from './observation.ts';
import { formatAgo, formatRate } from './wording.ts';

export const RECENT_FAILURE_MS = 3 * MINUTE;
const USUAL_SHARE = 0.1;
/** By chance, the few runs of a queue at the usual share can hold this many failures over it. */
const CHANCE_FAILURES = 4;
const FAILURES_IN_A_ROW = 3;
/** A share that hovers around one limit would cross it again and again, so recovery takes this much less. */
const RECOVERY_MARGIN = 0.05;

const failedShare = (runs: RunCounts) => (runs.failed > 0 ? runs.failed / countRuns(runs) : 0);

/** The margin grows with the spread of the failures that this share allows. */
function isBeyondChance(runs: RunCounts, share: number): boolean {
  const margin = CHANCE_FAILURES * Math.sqrt((share * (1 - share)) / (USUAL_SHARE * (1 - USUAL_SHARE)));
  return runs.failed > 0 && runs.failed >= margin + share * countRuns(runs);
}

/** As unlikely at this share as three are at the usual one. */
const countTellingStreak = (share: number) =>
  Math.max(Math.round((FAILURES_IN_A_ROW * Math.log(USUAL_SHARE)) / Math.log(share)), FAILURES_IN_A_ROW);

const hasFailedLately = ({ sample, now }: Observation) =>
  now - (sample.newestFailureAt ?? 0) < RECENT_FAILURE_MS;

/** A queue has woken, and its workers have stored a failure before they could report the runs around it. */
const awaitsFirstReport = ({ sample: { runs, workers } }: Observation) =>
  Boolean(runs?.isReportDue && countRuns(runs.lastMinutes) < 1 && workers !== 0);

function areFailing({ latest, lastMinutes, failedInARow }: Runs, observed: Observation): boolean {
  const { maxFailureShare: share = USUAL_SHARE } = observed.norms;
  const streak = countTellingStreak(share);
  if (failedInARow >= streak) return true;
  if (observed.wasFailing && latest.failed >= FAILURES_IN_A_ROW)
    return failedShare(latest) >= Math.max(share / 2, share - RECOVERY_MARGIN);
  if (failedShare(latest) < share) return false;
  if (isBeyondChance(latest, share) || isBeyondChance(lastMinutes, share)) return true;
  // Too few runs for chance to be ruled out, but they are all there is to go by.
  const isMost =
    latest.failed > streak - FAILURES_IN_A_ROW && failedShare(latest) >= Math.max(0.5, 2 * share);
  return isMost && !hasJustBegun(observed.sample);
}

function isFailing(observed: Observation): boolean {
  const { runs, retrying } = observed.sample;
  if (observed.norms.maxFailureShare === 1) return false;
  // Backoff can put every job to sleep for an hour, and the outage is not over for that.
  const isBackingOff = Boolean(retrying && runs && runs.failedInARow >= 1);
  if (runs && (isBackingOff || countRuns(runs.lastMinutes) >= 1))
    return (isBackingOff || hasFailedLately(observed)) && areFailing(runs, observed);
  // With no runs to go by, the stored jobs have to tell.
  const isTooEarly = hasJustBegun(observed.sample) || (awaitsFirstReport(observed) && !observed.wasFailing);
  return observed.retryingRate > 0 || (hasFailedLately(observed) && !isTooEarly);
}

/** A job has failed, and the runs around it have yet to be counted. */
export const awaitsRuns = (observed: Observation) =>
  hasFailedLately(observed) && (hasJustBegun(observed.sample) || awaitsFirstReport(observed));

/** A job has failed, and too few runs have been counted to say whether that is the rule. */
export function mayBeFailing(observed: Observation): boolean {
  const { completed = 0, failed = 0 } = observed.sample.runs?.latest ?? {};
  return awaitsRuns(observed) && (completed <= failed || awaitsFirstReport(observed));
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
  const { maxFailureShare: share } = observed.norms;
  return [
    describeFailures(observed) + (share === undefined ? '' : `, over its limit of ${formatPercent(share)}`),
    retrying && `${plural(retrying, 'job')} retrying`,
    discarding && 'failures are being discarded',
  ]
    .filter(Boolean)
    .join('; ');
}
