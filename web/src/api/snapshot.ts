import type { Delta, Snapshot } from '@queue-inspector/shared/contracts';

/** Whatever the delta does not mention keeps its identity, so memoised views skip it. */
export function applyDelta(snapshot: Snapshot, delta: Delta): Snapshot {
  const { sampledAt, connections = snapshot.connections } = delta;
  if (delta.queues.length + delta.removed.length === 0) return { ...snapshot, sampledAt, connections };

  const queues = new Map([...snapshot.queues, ...delta.queues].map((queue) => [queue.id, queue]));
  for (const id of delta.removed) queues.delete(id);
  return { sampledAt, connections, queues: [...queues.values()] };
}

/** What is left to show once the console itself stops answering. */
export function markStale(snapshot: Snapshot): Snapshot {
  const queues = snapshot.queues.map((queue) =>
    queue.stale ? queue : { ...queue, stale: true, staleSince: snapshot.sampledAt },
  );
  return { ...snapshot, queues };
}
