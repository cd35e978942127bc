import type { Delta, QueueLabel, Snapshot, Sparklines } from '@queue-inspector/shared/contracts';
import { type Scope, sees } from './scope.ts';

// The shared answers about all queues, cut down to one scope.

export function snapshotFor(scope: Scope, snapshot: Snapshot): Snapshot {
  return { ...snapshot, queues: snapshot.queues.filter((queue) => sees(scope, queue)) };
}

/** Answers a filter for the deltas that follow a snapshot. It remembers ids, since a removal has no name. */
export function deltasFor(scope: Scope, snapshot: Snapshot): (delta: Delta) => Delta {
  if (!scope.queues) return (delta) => delta;
  const shown = new Set(snapshotFor(scope, snapshot).queues.map(({ id }) => id));
  return (delta) => {
    const queues = delta.queues.filter((queue) => sees(scope, queue));
    for (const { id } of queues) shown.add(id);
    return { ...delta, queues, removed: delta.removed.filter((id) => shown.delete(id)) };
  };
}

export function sparklinesFor(scope: Scope, sparklines: Sparklines, labels: QueueLabel[]): Sparklines {
  if (!scope.queues) return sparklines;
  const shown = new Set(labels.filter((label) => sees(scope, label)).map(({ id }) => id));
  const backlogs = Object.entries(sparklines.backlogs).filter(([id]) => shown.has(id));
  return { ...sparklines, backlogs: Object.fromEntries(backlogs) };
}
