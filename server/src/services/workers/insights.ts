import type { Reader } from '@queue-inspector/shared/adapters';
import {
  type Flow,
  type FlowNode,
  type Groups,
  InspectorError,
  type Logs,
  type Schedules,
  type Workers,
  type Statistics,
} from '@queue-inspector/shared/contracts';
import { type Scope, canAccess } from '../permissions/scope.ts';
import { toFailure } from '../../lib/failures.ts';
import type { Audit } from '../ledger/audit.ts';
import type { Log } from '../../lib/log.ts';
import { requireCapability } from '../queues/capabilities.ts';
import type { QueueRegistry } from '../queues/registry.ts';
import { withManualRuns } from './manual-runs.ts';
import type { KnownQueue } from '../queues/connection.ts';

const LISTED = 1000;

type IdOf = (identity: string | null) => string | undefined;

function idsOf(queues: KnownQueue[]): IdOf {
  const ids = new Map(queues.map(({ address, label }) => [address.identity, label.id]));
  return (identity) => ids.get(identity ?? '');
}

const inQueues = <Item extends { queue: string }>(items: Item[], idOf: IdOf): Item[] =>
  items.flatMap((item) => {
    const queue = idOf(item.queue);
    return queue ? { ...item, queue } : [];
  });

function capped<Item>(items: Item[], what: string, gaps: string[]): Item[] {
  if (items.length > LISTED) gaps.push(`Only the first ${LISTED} of ${items.length} ${what} are listed.`);
  return items.slice(0, LISTED);
}

/** What lies one step beyond queues and jobs: workers, schedules, logs, flows, groups and statistics. */
export class Insights {
  readonly #registry: QueueRegistry;
  readonly #audit: Audit;
  readonly #log: Log;

  constructor(registry: QueueRegistry, audit: Audit, log: Log) {
    this.#registry = registry;
    this.#audit = audit;
    this.#log = log;
  }

  async staff(scope: Scope, queueId?: string): Promise<Workers> {
    const { workers, running, gaps }: Workers = { workers: [], running: [], gaps: [] };
    await this.#askEachReader(scope, queueId, gaps, async (reader, queues, idOf) => {
      const staff = await reader.workers?.(queues.map(({ address }) => address));
      if (!staff) return;
      const serving = staff.workers.map((worker) => ({
        ...worker,
        queues: worker.queues.flatMap((queue) => idOf(queue) ?? []),
      }));
      workers.push(...serving.filter((worker) => worker.queues.length > 0));
      running.push(...inQueues(staff.running, idOf));
      gaps.push(...staff.gaps);
    });
    workers.sort((a, b) => a.name.localeCompare(b.name));
    running.sort((a, b) => (a.startedAt ?? Number.MAX_VALUE) - (b.startedAt ?? Number.MAX_VALUE));
    return {
      workers: capped(workers, 'workers', gaps),
      running: capped(running, 'running jobs', gaps),
      gaps,
    };
  }

  async schedules(scope: Scope, queueId?: string): Promise<Schedules> {
    const { schedules, gaps }: Schedules = { schedules: [], gaps: [] };
    await this.#askEachReader(scope, queueId, gaps, async (reader, queues, idOf) => {
      const found = await reader.schedules?.(queues.map(({ address }) => address));
      const skewMs = queues[0] ? queues[0].clock.estimate - Date.now() : 0;
      schedules.push(...withManualRuns(inQueues(found?.schedules ?? [], idOf), this.#audit, skewMs));
      gaps.push(...(found?.gaps ?? []));
    });
    schedules.sort((a, b) => (a.nextAt ?? Number.MAX_VALUE) - (b.nextAt ?? Number.MAX_VALUE));
    return { schedules: capped(schedules, 'schedules', gaps), gaps };
  }

  async logs(queueId: string, id: string, from = 0): Promise<Logs> {
    const queue = await this.#registry.get(queueId);
    return requireCapability(queue, 'logs')(queue.address, id, from);
  }

  async flow(scope: Scope, queueId: string, id: string, cursor?: string): Promise<Flow> {
    const queue = await this.#registry.get(queueId);
    const flow = await requireCapability(queue, 'flows')(queue.address, id, cursor);
    if (!flow)
      throw new InspectorError(
        'job_not_found',
        'This queue has no job with that id. It may have been removed.',
      );
    const idOf = idsOf(
      this.#registry.queues.filter(({ reader, label }) => reader === queue.reader && canAccess(scope, label)),
    );
    const shown = (node: FlowNode): FlowNode => {
      const known = idOf(node.queue);
      return known ? { ...node, queue: known } : { ...node, queue: null, id: '', name: '' };
    };
    return {
      ...flow,
      ancestors: flow.ancestors.map(shown),
      job: shown(flow.job),
      children: flow.children.map(shown),
    };
  }

  async groups(queueId: string, after?: string): Promise<Groups> {
    const queue = await this.#registry.get(queueId);
    return requireCapability(queue, 'groups')(queue.address, after);
  }

  async statistics(scope: Scope, queueId: string): Promise<Statistics> {
    const queue = await this.#registry.get(queueId);
    const statistics = await requireCapability(queue, 'statistics')(queue.address);
    return scope.queues && statistics.daily?.shared ? { ...statistics, daily: null } : statistics;
  }

  /** A connection that fails is a gap, and hides no other's answer. */
  async #askEachReader(
    scope: Scope,
    queueId: string | undefined,
    gaps: string[],
    ask: (reader: Reader, queues: KnownQueue[], idOf: IdOf) => Promise<void>,
  ): Promise<void> {
    if (queueId === undefined) await this.#registry.discover();
    if (queueId === undefined && this.#registry.gap) gaps.push(this.#registry.gap);
    const all =
      queueId === undefined
        ? this.#registry.queues.filter(({ label }) => canAccess(scope, label))
        : [await this.#registry.get(queueId, scope)];
    await Promise.all(
      [...new Set(all.map(({ reader }) => reader))].map(async (reader) => {
        const queues = all.filter((queue) => queue.reader === reader);
        await ask(reader, queues, idsOf(queues)).catch((error: unknown) =>
          gaps.push(toFailure(error, this.#log).message),
        );
      }),
    );
  }
}
