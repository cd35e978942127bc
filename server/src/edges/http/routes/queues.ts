import {
  Detail,
  FindQuery,
  JobPage,
  JobQuery,
  JobsQuery,
  Matches,
  Snapshot,
} from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { responses, type Routes } from '../context.ts';

const params = z.object({ queue: z.string() });

export const queueRoutes: Routes = (api, { inspector }, done) => {
  api.get(
    '/queues',
    { schema: { summary: 'Every queue and its counts', response: responses(Snapshot) } },
    ({ caller }) => inspector.sampler.current(caller),
  );

  api.get(
    '/queues/:queue/jobs',
    {
      schema: {
        summary: 'A page of one state’s jobs',
        params,
        querystring: JobsQuery,
        response: responses(JobPage),
      },
    },
    ({ caller, params, query }) => inspector.jobs.page(caller, params.queue, query),
  );

  api.get(
    '/queues/:queue/job',
    { schema: { summary: 'One job, whole', params, querystring: JobQuery, response: responses(Detail) } },
    ({ caller, params, query }) => inspector.jobs.detail(caller, params.queue, query),
  );

  api.get(
    '/find',
    {
      schema: {
        summary: 'Find a job by id in every queue',
        querystring: FindQuery,
        response: responses(Matches),
      },
    },
    ({ caller, query }) => inspector.jobs.find(caller, query.id),
  );

  done();
};
