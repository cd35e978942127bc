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
import { responses, type Routes } from '../context.ts';

const params = z.object({ queue: z.string() });

export const detailRoutes: Routes = (api, { inspector }, done) => {
  api.get(
    '/workers',
    {
      schema: {
        summary: 'Who serves which queue, and what is running',
        querystring: QueueFilter,
        response: responses(Workers),
      },
    },
    ({ caller, query }) => inspector.workers.list(caller, query.queue),
  );

  api.get(
    '/schedules',
    {
      schema: {
        summary: 'What adds jobs by the clock',
        querystring: QueueFilter,
        response: responses(Schedules),
      },
    },
    ({ caller, query }) => inspector.schedules.list(caller, query.queue),
  );

  api.get(
    '/queues/:queue/job/logs',
    {
      schema: { summary: 'A page of a job’s log', params, querystring: LogsQuery, response: responses(Logs) },
    },
    ({ caller, params, query }) => inspector.jobExtras.logs(caller, params.queue, query.id, query.from),
  );

  api.get(
    '/queues/:queue/job/flow',
    {
      schema: {
        summary: 'A job’s ancestors and a page of its children',
        params,
        querystring: FlowQuery,
        response: responses(Flow),
      },
    },
    ({ caller, params, query }) => inspector.jobExtras.flow(caller, params.queue, query.id, query.cursor),
  );

  api.get(
    '/queues/:queue/groups',
    {
      schema: {
        summary: 'A page of a queue’s groups',
        params,
        querystring: GroupsQuery,
        response: responses(Groups),
      },
    },
    ({ caller, params, query }) => inspector.queueDetails.groups(caller, params.queue, query.after),
  );

  api.get(
    '/queues/:queue/statistics',
    { schema: { summary: 'A queue’s limits and daily totals', params, response: responses(Statistics) } },
    ({ caller, params }) => inspector.queueDetails.statistics(caller, params.queue),
  );

  done();
};
