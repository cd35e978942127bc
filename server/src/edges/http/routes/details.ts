import {
  Flow,
  FlowQuery,
  Groups,
  GroupsQuery,
  Logs,
  LogsQuery,
  QueueFilter,
  Schedules,
  Workers,
  Statistics,
} from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { contract, type Routes } from '../common/context.ts';

const params = z.object({ queue: z.string() });

export const detailRoutes: Routes = (api, { inspector }) => {
  api.get(
    '/workers',
    contract('Who serves which queue, and what is running', Workers, { querystring: QueueFilter }),
    ({ caller, query }) => inspector.workers.list(caller, query.queue),
  );

  api.get(
    '/schedules',
    contract('What adds jobs by the clock', Schedules, { querystring: QueueFilter }),
    ({ caller, query }) => inspector.schedules.list(caller, query.queue),
  );

  api.get(
    '/queues/:queue/job/logs',
    contract('A page of a job’s log', Logs, { params, querystring: LogsQuery }),
    ({ caller, params, query }) => inspector.jobExtras.logs(caller, params.queue, query.id, query.from),
  );

  api.get(
    '/queues/:queue/job/flow',
    contract('A job’s ancestors and a page of its children', Flow, { params, querystring: FlowQuery }),
    ({ caller, params, query }) => inspector.jobExtras.flow(caller, params.queue, query.id, query.cursor),
  );

  api.get(
    '/queues/:queue/groups',
    contract('A page of a queue’s groups', Groups, { params, querystring: GroupsQuery }),
    ({ caller, params, query }) => inspector.queueDetails.groups(caller, params.queue, query.after),
  );

  api.get(
    '/queues/:queue/statistics',
    contract('A queue’s limits and daily totals', Statistics, { params }),
    ({ caller, params }) => inspector.queueDetails.statistics(caller, params.queue),
  );
};
