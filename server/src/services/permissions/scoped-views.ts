import type { QueueLabel, Snapshot, Sparklines } from '@queue-inspector/shared/contracts';
import { type Scope, canAccess } from './scope.ts';

// The shared answers about all queues, cut down to one scope.

export function snapshotFor(scope: Scope, snapshot: Snapshot): Snapshot {
  return { ...snapshot, queues: snapshot.queues.filter((queue) => canAccess(scope, queue)) };
}

export function sparklinesFor(scope: Scope, sparklines: Sparklines, labels: QueueLabel[]): Sparklines {
  if (!scope.queues) return sparklines;
  const shown = new Set(labels.filter((label) => canAccess(scope, label)).map(({ id }) => id));
  const backlogs = Object.entries(sparklines.backlogs).filter(([id]) => shown.has(id));
  return { ...sparklines, backlogs: Object.fromEntries(backlogs) };
}
