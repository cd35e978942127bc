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
const config = { scoping: 'by-handler' } as const;

export const detailRoutes: Routes = (api, { inspector }, done) => {
  api.get(
    '/workers',
    {
      config,
      schema: {
        summary: 'Who serves which queue, and what is running',
        querystring: QueueFilter,
        response: responses(Workers),
      },
    },
    (request) => inspector.workers.list(request.caller, request.query.queue),
  );

  api.get(
    '/schedules',
    {
      config,
      schema: {
        summary: 'What adds jobs by the clock',
        querystring: QueueFilter,
        response: responses(Schedules),
      },
    },
    (request) => inspector.schedules.list(request.caller, request.query.queue),
  );

  api.get(
    '/queues/:queue/job/logs',
    {
      schema: { summary: 'A page of a job’s log', params, querystring: LogsQuery, response: responses(Logs) },
    },
    (request) => inspector.jobExtras.logs(request.params.queue, request.query.id, request.query.from),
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
    (request) =>
      inspector.jobExtras.flow(request.caller, request.params.queue, request.query.id, request.query.cursor),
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
    (request) => inspector.queueDetails.groups(request.params.queue, request.query.after),
  );

  api.get(
    '/queues/:queue/statistics',
    { schema: { summary: 'A queue’s limits and daily totals', params, response: responses(Statistics) } },
    (request) => inspector.queueDetails.statistics(request.caller, request.params.queue),
  );

  done();
};
