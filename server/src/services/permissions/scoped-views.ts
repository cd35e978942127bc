import type { Snapshot } from '@queue-inspector/shared/contracts';
import { type Scope, canAccess } from './scope.ts';

// The shared answers about all queues, cut down to one scope.

export function snapshotFor(scope: Scope, snapshot: Snapshot): Snapshot {
  return { ...snapshot, queues: snapshot.queues.filter((queue) => canAccess(scope, queue)) };
}
