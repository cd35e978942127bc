import type { Workers } from '@queue-inspector/shared/contracts';
import type { Log } from '../../lib/log.ts';
import type { Scope } from '../permissions/scope.ts';
import { capList, idFinder, readAcrossQueues, withQueueIds } from '../queues/listing.ts';
import type { QueueRegistry } from '../queues/registry.ts';

/** Who serves which queue, and what is running. */
export const createWorkers = (services: { registry: QueueRegistry; log: Log }) => ({
  async list(scope: Scope, queueId?: string): Promise<Workers> {
    const { parts, gaps } = await readAcrossQueues(services, 'workers', scope, queueId);
    const workers = parts
      .flatMap(({ found, queues }) => {
        const findId = idFinder(queues);
        return found.workers.map((each) => ({
          ...each,
          queues: each.queues.flatMap((queue) => findId(queue) ?? []),
        }));
      })
      .filter(({ queues }) => queues.length > 0)
      .sort((a, b) => a.name.localeCompare(b.name));
    const running = parts
      .flatMap(({ found, queues }) => withQueueIds(found.running, queues))
      .sort((a, b) => (a.startedAt ?? Number.MAX_VALUE) - (b.startedAt ?? Number.MAX_VALUE));
    return {
      workers: capList(workers, 'workers', gaps),
      running: capList(running, 'running jobs', gaps),
      gaps,
    };
  },
});
