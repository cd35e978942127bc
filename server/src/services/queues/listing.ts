import type { ReadCapabilities } from '@queue-inspector/shared/adapters';
import { toFailure } from '../../lib/failures.ts';
import type { Log } from '../../lib/log.ts';
import { canAccess, type Scope } from '../permissions/scope.ts';
import { requireCapability, whyUnavailable } from './capabilities.ts';
import type { KnownQueue } from './connection.ts';
import type { QueueRegistry } from './registry.ts';

const LISTED = 1000;

type Listed = 'workers' | 'schedules';

/** Finds the id of the queue that an adapter names by its identity. Undefined for any but these. */
export function idFinder(queues: KnownQueue[]): (identity: string | null) => string | undefined {
  const ids = new Map(queues.map(({ address, label }) => [address.identity, label.id]));
  return (identity) => ids.get(identity ?? '');
}

/** The items that are in these queues, each with its queue's id in place of the identity. */
export function withQueueIds<Item extends { queue: string }>(items: Item[], queues: KnownQueue[]): Item[] {
  const findId = idFinder(queues);
  return items.flatMap((item) => {
    const queue = findId(item.queue);
    return queue ? { ...item, queue } : [];
  });
}

export function capList<Item>(items: Item[], what: string, gaps: string[]): Item[] {
  if (items.length > LISTED) gaps.push(`Only the first ${LISTED} of ${items.length} ${what} are listed.`);
  return items.slice(0, LISTED);
}

/**
 * Reads a list from one queue, or else from all in the scope, with one call for those that share a reader.
 * A connection that fails is a gap, and hides no other's part.
 */
export async function readAcrossQueues<Name extends Listed>(
  { registry, log }: { registry: QueueRegistry; log: Log },
  name: Name,
  scope: Scope,
  queueId: string | undefined,
) {
  if (queueId === undefined) await registry.discoverWhereQuick();
  const gaps = queueId === undefined && registry.gap ? [registry.gap] : [];
  const asked =
    queueId === undefined
      ? registry.queues.filter(({ label }) => canAccess(scope, label))
      : [await registry.get(queueId, scope)];
  const able = asked.filter((queue) => !whyUnavailable(queue, name));
  const oneForEachReader = new Map(able.map((queue) => [queue.reader, queue])).values();

  const reads = Array.from(oneForEachReader, async (one) => {
    const queues = able.filter(({ reader }) => reader === one.reader);
    const read: ReadCapabilities[Listed] = requireCapability(one, name);
    try {
      const found = await one.scheduler.run('click', async () => read(queues.map(({ address }) => address)));
      gaps.push(...found.gaps);
      return [{ found: found as Awaited<ReturnType<ReadCapabilities[Name]>>, queues, clock: one.clock }];
    } catch (error) {
      gaps.push(toFailure(error, log).message);
      return [];
    }
  });
  return { parts: (await Promise.all(reads)).flat(), gaps };
}
