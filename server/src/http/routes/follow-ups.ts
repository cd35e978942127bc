import { FollowQuery, FollowUp, FollowUps, Operation, Results } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { answers, type Routes, whileConnected } from '../context.ts';
import { sendOperation } from '../errors.ts';

const params = z.object({ id: z.string() });
const body = FollowUp.nullish();

export const followUpRoutes: Routes = (api, { core: { audit, operations }, signIns }, done) => {
  api.get(
    '/operations/:id/follow-ups',
    {
      schema: {
        summary: 'Whether an operation can be undone or continued',
        params,
        response: answers(FollowUps),
      },
    },
    (request) => operations.followUpsOf(request.params.id),
  );

  api.get(
    '/operations/:id/results',
    {
      schema: {
        summary: 'Where the jobs of a retry are now',
        params,
        querystring: FollowQuery,
        response: answers(Results),
      },
    },
    (request, reply) =>
      operations.resultsOf(request.params.id, { ...request.query, signal: whileConnected(reply) }),
  );

  api.post(
    '/operations/:id/undo',
    {
      schema: {
        summary: 'Put back the jobs that an operation deleted',
        params,
        body,
        response: answers(Operation),
      },
    },
    async (request, reply) => {
      const { id, queue } = audit.get(request.params.id);
      const command = { ...request.body, queue: queue?.id, action: 'undo', operation: id };
      return sendOperation(reply, await operations.submit(signIns.callerOf(request), command));
    },
  );

  api.post(
    '/operations/:id/continue',
    {
      schema: {
        summary: 'Go on with an unfinished operation, with its settings',
        params,
        body,
        response: answers(Operation),
      },
    },
    async (request, reply) => {
      const { id, queue, action, settings } = audit.get(request.params.id);
      const { ratePerSecond, canary, keepCopy } = settings;
      const command = {
        ratePerSecond,
        canary,
        keepCopy,
        ...request.body,
        queue: queue?.id,
        action,
        operation: id,
      };
      return sendOperation(reply, await operations.submit(signIns.callerOf(request), command));
    },
  );

  done();
};
