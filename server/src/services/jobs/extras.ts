import { type Flow, type FlowNode, InspectorError, type Logs } from '@queue-inspector/shared/contracts';
import { canAccess, type Scope } from '../permissions/scope.ts';
import { requireCapability } from '../queues/capabilities.ts';
import { idFinder } from '../queues/listing.ts';
import type { QueueRegistry } from '../queues/registry.ts';

/** What some backends keep of a job besides the job itself. */
export const createJobExtras = (registry: QueueRegistry) => ({
  async logs(scope: Scope, queueId: string, id: string, from = 0): Promise<Logs> {
    const queue = await registry.get(queueId, scope);
    return queue.scheduler.run('click', () => requireCapability(queue, 'logs')(queue.address, id, from));
  },

  async flow(scope: Scope, queueId: string, id: string, cursor?: string): Promise<Flow> {
    const queue = await registry.get(queueId, scope);
    const read = requireCapability(queue, 'flows');
    const flow = await queue.scheduler.run('click', () => read(queue.address, id, cursor));
    if (!flow)
      throw new InspectorError(
        'job_not_found',
        'This queue has no job with that id. It may have been removed.',
      );
    const findId = idFinder(
      registry.queues.filter(({ reader, label }) => reader === queue.reader && canAccess(scope, label)),
    );
    const shown = (node: FlowNode): FlowNode => {
      const known = findId(node.queue);
      return known ? { ...node, queue: known } : { ...node, queue: null, id: '', name: '' };
    };
    return {
      ...flow,
      ancestors: flow.ancestors.map(shown),
      job: shown(flow.job),
      children: flow.children.map(shown),
    };
  },
});
