import type { Groups, Statistics } from '@queue-inspector/shared/contracts';
import type { Scope } from '../permissions/scope.ts';
import { requireCapability } from './capabilities.ts';
import type { QueueRegistry } from './registry.ts';

/** What is read of a queue only on request. */
export const createQueueDetails = (registry: QueueRegistry) => ({
  async groups(scope: Scope, queueId: string, after?: string): Promise<Groups> {
    const queue = await registry.get(queueId, scope);
    return queue.scheduler.run('click', () => requireCapability(queue, 'groups')(queue.address, after));
  },

  async statistics(scope: Scope, queueId: string): Promise<Statistics> {
    const queue = await registry.get(queueId, scope);
    const read = requireCapability(queue, 'statistics');
    const statistics = await queue.scheduler.run('click', () => read(queue.address));
    return scope.queues && statistics.daily?.shared ? { ...statistics, daily: null } : statistics;
  },
});
