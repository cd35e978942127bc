import type { Snapshot } from '@queue-inspector/shared/contracts';
import { canAccess, type Scope } from '../permissions/scope.ts';

const made = new WeakMap<Snapshot, Map<string, Snapshot>>();

/** Equal scopes get the very same object, so that their viewers can share what is built from it. */
export function toScopedSnapshot(scope: Scope, snapshot: Snapshot): Snapshot {
  if (!scope.queues) return snapshot;
  const [byScope, key] = [made.get(snapshot) ?? new Map<string, Snapshot>(), JSON.stringify(scope.queues)];
  const scoped = byScope.get(key) ?? {
    ...snapshot,
    queues: snapshot.queues.filter((queue) => canAccess(scope, queue)),
  };
  made.set(snapshot, byScope.set(key, scoped));
  return scoped;
}
