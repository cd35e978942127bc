import type { Sample } from '@queue-inspector/shared/adapters';
import { limits, type Queue, type Verdict } from '@queue-inspector/shared/contracts';
import { MINUTE } from '../time.ts';

/** Long enough for workers to restart, or to scale up from none. */
const STUCK_AFTER_MS = MINUTE;
const FAILING_FOR_MINUTES = 5;

export function badgeOf({ counts }: Sample): Queue['badge'] {
  if (counts.failed) return 'failed';
  return (counts.waiting ?? 0) > limits.healthyBacklog ? 'waiting' : 'healthy';
}

/** What one sample can tell. Whether a backlog is growing or draining is not among that. */
export function verdictOf(sample: Sample, now: number): Verdict {
  const { counts, workers, oldestWaitingAt, newestFailureAt } = sample;
  if (sample.paused) return { kind: 'paused', text: 'Paused: workers take no new jobs' };
  if (counts.paused) return { kind: 'stuck', text: 'Stuck: no worker will take the jobs left paused' };

  const unattended = workers === 0 && counts.active === 0;
  if (unattended && oldestWaitingAt !== null && now - oldestWaitingAt > STUCK_AFTER_MS) {
    return { kind: 'stuck', text: 'Stuck: jobs are waiting and no worker is connected' };
  }
  if (newestFailureAt !== null && now - newestFailureAt < FAILING_FOR_MINUTES * MINUTE) {
    return { kind: 'failing', text: `Jobs failed in the last ${FAILING_FOR_MINUTES} minutes` };
  }
  if (counts.waiting === 0 && counts.active === 0 && oldestWaitingAt === null)
    return { kind: 'idle', text: 'Nothing is waiting or running' };
  return { kind: 'unknown', text: 'No trend is measured' };
}
