import type { Queue } from '@queue-inspector/shared/contracts';
import { useMemo } from 'react';
import { useLive } from '../../api/live.ts';

export type QueuesById = ReadonlyMap<string, Queue>;

/** The live queues by id, in the order of their names. */
export function useQueues(): QueuesById {
  const queues = useLive(({ snapshot }) => snapshot?.queues);
  return useMemo(
    () => new Map(queues?.toSorted((a, b) => a.name.localeCompare(b.name)).map((queue) => [queue.id, queue])),
    [queues],
  );
}
