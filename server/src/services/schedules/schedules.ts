import type { Schedule, Schedules } from '@queue-inspector/shared/contracts';
import type { Log } from '../../lib/log.ts';
import type { Audit } from '../ledger/audit.ts';
import type { Scope } from '../permissions/scope.ts';
import { capList, readAcrossQueues, withQueueIds } from '../queues/listing.ts';
import type { QueueRegistry } from '../queues/registry.ts';
import { withManualRuns } from './manual-runs.ts';

/** What adds jobs by the clock. */
export const createSchedules = (services: { registry: QueueRegistry; audit: Audit; log: Log }) => ({
  async list(scope: Scope, queueId?: string): Promise<Schedules> {
    const { parts, gaps } = await readAcrossQueues(services, 'schedules', scope, queueId);
    const schedules: Schedule[] = [];
    for (const { found, queues, clock } of parts) {
      const own = withQueueIds(found.schedules, queues);
      schedules.push(...(await withManualRuns(own, services.audit, clock.estimate - Date.now())));
    }
    schedules.sort((a, b) => (a.nextAt ?? Number.MAX_VALUE) - (b.nextAt ?? Number.MAX_VALUE));
    return { schedules: capList(schedules, 'schedules', gaps), gaps };
  },
});
