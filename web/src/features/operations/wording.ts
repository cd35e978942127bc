import {
  isAccessAction,
  type Operation,
  type Results,
  type SkipReason,
  skipReasons,
  type Skips,
} from '@queue-inspector/shared/contracts';
import type { Tone } from '../../ui/Badge.tsx';
import { capitalize, formatCount, plural } from '../../ui/format.ts';
import { formatDuration } from '../../ui/time.ts';
import { namesState, traitsOf } from './actions.ts';

export const statusTones: Record<Operation['status'], Tone> = {
  running: 'info',
  done: 'good',
  stopped: 'warning',
  interrupted: 'warning',
  failed: 'danger',
  denied: 'danger',
};

/** Good only when all that was asked for happened. */
export function toneOf({ status, counts }: Operation): Tone {
  return status === 'done' && counts.skipped + counts.unknown > 0 ? 'warning' : statusTones[status];
}

export const verbOf = ({ action }: Operation) =>
  traitsOf(action)?.verb ?? (isAccessAction(action) ? capitalize(action.replace('-', ' ')) : action);

export const touchesJobs = ({ action }: Operation) =>
  !isAccessAction(action) && traitsOf(action)?.target !== 'queue';

export const titleOf = (operation: Operation) =>
  isAccessAction(operation.action)
    ? verbOf(operation)
    : `${verbOf(operation)} ${operation.queue?.name ?? '(unknown queue)'}`;

export function describeResult(operation: Operation): string {
  const { action, counts, queue, status } = operation;
  const past = traitsOf(action)?.past;
  if (status !== 'done' || !past || !queue) return `${titleOf(operation)}: ${status}`;
  if (!touchesJobs(operation))
    return counts.applied > 0 ? `${past} ${queue.name}` : `No change to ${queue.name}`;
  if (action === 'obliterate') return `${past} ${queue.name} and its ${plural(counts.applied, 'job')}`;
  return `${past} ${plural(counts.applied, 'job')} in ${queue.name}`;
}

export function describeState({ action, state }: Operation): string | null {
  return state && (namesState(action) ? `${state} jobs` : `viewing ${state}`);
}

/** "40 applied, 2 skipped" */
export function describeCounts({ counts }: Operation): string {
  return (['applied', 'skipped', 'unknown'] as const)
    .filter((outcome) => outcome === 'applied' || counts[outcome] > 0)
    .map((outcome) => `${formatCount(counts[outcome])} ${outcome}`)
    .join(', ');
}

/** "5,990 succeeded, 28 failed again, 0 pending" */
export function describeResults({ succeeded, failedAgain, pending, gone }: Results): string {
  // Where successes leave no record, "0 succeeded" would be false.
  const showsSuccesses = succeeded > 0 || gone === 0;
  return [
    showsSuccesses && `${formatCount(succeeded)} succeeded`,
    gone > 0 && `${formatCount(gone)} gone`,
    `${formatCount(failedAgain)} failed again`,
    `${formatCount(pending)} pending`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeSkips(skips: Skips, verb = 'skipped'): string[] {
  return (Object.entries(skips) as [SkipReason, number][])
    .filter(([, count]) => count > 0)
    .map(([reason, count]) => `${formatCount(count)} ${verb}: ${skipReasons[reason]}.`);
}

export function describeGrace(graceMs: number): string {
  return graceMs === 0 ? 'None: jobs of any age' : `Keep the last ${formatDuration(graceMs)}`;
}
