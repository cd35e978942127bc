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
import { canAccess } from '../../../services/permissions/scope.ts';
import { snapshotFor } from '../../../services/permissions/scoped-views.ts';
import { formerJobs } from '../../../services/jobs/former-jobs.ts';
import { responses, type Routes } from '../context.ts';

const params = z.object({ queue: z.string() });

export const queueRoutes: Routes = (api, { inspector }, done) => {
  api.get(
    '/queues',
    {
      config: { scoping: 'by-handler' },
      schema: { summary: 'Every queue and its counts', response: responses(Snapshot) },
    },
    async (request) => snapshotFor(request.caller, await inspector.sampler.current()),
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
    (request) => inspector.jobs.page(request.params.queue, request.query),
  );

  api.get(
    '/queues/:queue/job',
    { schema: { summary: 'One job, whole', params, querystring: JobQuery, response: responses(Detail) } },
    (request) => inspector.jobs.detail(request.params.queue, request.query),
  );

  api.get(
    '/find',
    {
      config: { scoping: 'by-handler' },
      schema: {
        summary: 'Find a job by id in every queue',
        querystring: FindQuery,
        response: responses(Matches),
      },
    },
    async (request) => {
      const caller = request.caller;
      const found = await inspector.jobs.find(request.query.id);
      const matches = found.matches.filter(({ queue }) => canAccess(caller, queue));
      if (found.progress !== undefined) return { ...found, matches };
      return { ...found, matches, former: formerJobs(inspector.audit, request.query.id, found, caller) };
    },
  );

  done();
};
