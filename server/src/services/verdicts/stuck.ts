import { plural } from '@queue-inspector/shared/wording';
import { MINUTE, SECOND } from '../../lib/time.ts';
import { ageOf, type Facts, hasJustBegun } from './facts.ts';
import { spanOf, workersOf } from './words.ts';

/** Long enough for workers to restart, or to scale up from none. */
const UNATTENDED_MS = MINUTE;
/** Long enough for most rate limits to let a job through. */
const UNTAKEN_MS = 2 * MINUTE;
export const UNFINISHED_MS = 15 * MINUTE;
const QUIET_MS = 30 * SECOND;

export const isMoving = ({ now, movedAt }: Facts) => now - (movedAt ?? 0) < QUIET_MS;

function explainStill(facts: Facts): string | undefined {
  const { stillForMs, backlog, sample } = facts;
  const { workers, counts } = sample;
  const age = ageOf(sample.oldestWaitingAt, facts);
  if (age === null && !backlog) {
    const isAbandoned = workers === 0 && counts.active && stillForMs > UNTAKEN_MS;
    return isAbandoned ? `${plural(counts.active ?? 0, 'job')} still active, no workers` : undefined;
  }
  if ((age ?? stillForMs) <= UNATTENDED_MS) return undefined;

  const oldest = age === null ? `${plural(backlog ?? 0, 'job')} waiting` : `oldest job ${spanOf(age)}`;
  if (workers === 0 && !isMoving(facts) && (counts.active === 0 || stillForMs > UNATTENDED_MS))
    return `${oldest}, no workers`;
  if (counts.active === 0 && stillForMs > UNTAKEN_MS)
    return `${oldest}, none taken for ${spanOf(stillForMs)}; ${workersOf(workers)}`;
  return stillForMs > UNFINISHED_MS
    ? `${oldest}, none finished for ${spanOf(stillForMs)}; ${workersOf(workers)}`
    : undefined;
}

function explainHung(facts: Facts): string | undefined {
  const { sample, now, movedAt } = facts;
  const ranFor = ageOf(sample.oldestActiveAt, facts) ?? 0;
  const quietFor = now - Math.max(movedAt ?? 0, sample.runs?.lastRunAt ?? 0);
  if (Math.min(ranFor, quietFor) <= UNFINISHED_MS || hasJustBegun(sample)) return undefined;
  return `a job has run for ${spanOf(ranFor)}, and nothing finishes; ${workersOf(sample.workers)}`;
}

/** Why nothing moves, in words that complete "Stuck: …". Undefined for a queue that is not stuck. */
export function explainStuck(facts: Facts): string | undefined {
  if (facts.sample.counts.paused) return 'no worker will take the jobs left paused';
  return explainStill(facts) ?? explainHung(facts);
}
