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
import { answers, type Routes } from '../context.ts';

const params = z.object({ queue: z.string() });

export const queueRoutes: Routes = (api, { core }, done) => {
  api.get('/queues', { schema: { summary: 'Every queue and its counts', response: answers(Snapshot) } }, () =>
    core.sampler.current(),
  );

  api.get(
    '/queues/:queue/jobs',
    {
      schema: {
        summary: 'A page of one state’s jobs',
        params,
        querystring: JobsQuery,
        response: answers(JobPage),
      },
    },
    (request) => core.jobs.page(request.params.queue, request.query),
  );

  api.get(
    '/queues/:queue/job',
    { schema: { summary: 'One job, whole', params, querystring: JobQuery, response: answers(Detail) } },
    (request) => core.jobs.detail(request.params.queue, request.query),
  );

  api.get(
    '/find',
    {
      schema: {
        summary: 'Find a job by id in every queue',
        querystring: FindQuery,
        response: answers(Matches),
      },
    },
    (request) => core.jobs.find(request.query.id),
  );

  done();
};
