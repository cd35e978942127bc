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
import { contract, type Routes } from '../common/context.ts';
import { sendJob } from '../common/large-job.ts';

const params = z.object({ queue: z.string() });

export const queueRoutes: Routes = (api, { inspector }) => {
  api.get('/queues', contract('Every queue and its counts', Snapshot), ({ caller }) =>
    inspector.sampler.current(caller),
  );

  api.get(
    '/queues/:queue/jobs',
    contract('A page of one state’s jobs', JobPage, { params, querystring: JobsQuery }),
    ({ caller, params, query }) => inspector.jobs.page(caller, params.queue, query),
  );

  api.get(
    '/queues/:queue/job',
    contract('One job, whole', Detail, { params, querystring: JobQuery }),
    async ({ caller, params, query }, reply) =>
      sendJob(reply, await inspector.jobs.detail(caller, params.queue, query)),
  );

  api.get(
    '/find',
    contract('Find a job by id in every queue', Matches, { querystring: FindQuery }),
    ({ caller, query }) => inspector.jobs.find(caller, query.id),
  );
};
