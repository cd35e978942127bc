import { type BackendManifest, backends, counters } from '@queue-inspector/shared/backends';
import { InspectorError, type QueueLabel } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';

const counterNamed = (name: string) => counters.find((counter) => counter === name);

export function assertStateOfAnyBackend(name: string): void {
  const names = new Set(Object.values(backends).flatMap(({ states }) => states.map((state) => state.name)));
  if (names.has(name)) return;
  throw new InspectorError(
    'invalid_state',
    `No backend has such a state. The states are ${[...names].join(', ')}.`,
  );
}

/** What a state's name means among every queue: a counter stands for each backend's states behind it. */
export function statesMeantBy(name: string, backend: BackendManifest, isPaused = true): readonly string[] {
  const counter = counterNamed(name);
  // The backlog counts as paused only while its queue is.
  if (counter && (counter !== 'paused' || isPaused)) return backend.counters[counter];
  return backend.states.some((state) => state.name === name) ? [name] : [];
}

/** A sentence for each backend whose queues have no such state. */
export function queuesWithout(name: string, queues: QueueLabel[]): string[] {
  const counter = counterNamed(name);
  return Object.values(backends).flatMap((backend) => {
    const count = queues.filter((queue) => queue.backend === backend.name).length;
    if (count === 0 || statesMeantBy(name, backend).length > 0) return [];
    const reason = (counter && backend.unavailable[counter]) ?? `${backend.label} has no “${name}” state.`;
    return `Left out: ${plural(count, `${backend.label} queue`)}. ${reason}`;
  });
}
