import {
  DISCARD_COPIES,
  DiscardCopies,
  FollowQuery,
  FollowUp,
  FollowUps,
  InspectorError,
  Operation,
  Payloads,
  Results,
} from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { responses, type Routes, whileConnected } from '../context.ts';
import { sendOperation } from '../errors.ts';

const params = z.object({ id: z.string() });
const body = FollowUp.nullish();

export const followUpRoutes: Routes = (api, { inspector: { audit, operations } }, done) => {
  api.get(
    '/operations/:id/follow-ups',
    {
      schema: {
        summary: 'Whether an operation can be undone or continued',
        params,
        response: responses(FollowUps),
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
        response: responses(Results),
      },
    },
    (request, reply) =>
      operations.resultsOf(request.params.id, { ...request.query, signal: whileConnected(reply) }),
  );

  api.get(
    '/operations/:id/payloads',
    {
      schema: {
        summary: 'The payload that an operation gave a job, and the one it had',
        params,
        response: responses(Payloads),
      },
    },
    (request) => audit.payloadsOf(request.params.id),
  );

  api.post(
    '/operations/:id/undo',
    {
      config: { action: 'undo' },
      schema: {
        summary: 'Put back the jobs that an operation deleted, with those of its continuations',
        params,
        body,
        response: responses(Operation),
      },
    },
    async (request, reply) => {
      const { id, queue, action } = audit.get(request.params.id);
      const caller = request.caller;
      const command = { ...request.body, queue: queue?.id, action: 'undo', operation: id };
      // As a command it would continue that undo, which is the opposite of what this asks.
      if (action === 'undo') {
        const why = new InspectorError('conflict', 'An undo cannot be undone. Remove the jobs again.');
        return sendOperation(reply, operations.refuse(caller, command, why));
      }
      return sendOperation(reply, await operations.submit(caller, command));
    },
  );

  api.post(
    '/operations/:id/continue',
    {
      config: { action: 'continue' },
      schema: {
        summary: 'Go on with an unfinished operation, with its settings',
        params,
        body,
        response: responses(Operation),
      },
    },
    async (request, reply) => {
      const { id, queue, action, settings } = audit.get(request.params.id);
      const { ratePerSecond, canary, keepCopy, resetAttempts, includeUnknown } = settings;
      const command = {
        ratePerSecond,
        canary,
        keepCopy,
        resetAttempts,
        includeUnknown,
        ...request.body,
        queue: queue?.id,
        action,
        operation: id,
      };
      return sendOperation(reply, await operations.submit(request.caller, command));
    },
  );

  api.post(
    '/operations/:id/discard-copies',
    {
      config: { action: DISCARD_COPIES },
      schema: {
        summary: 'Delete an operation’s copies to make room, for an admin; it can then not be undone',
        params,
        body: DiscardCopies.nullish(),
        response: responses(Operation),
      },
    },
    async (request, reply) =>
      sendOperation(reply, operations.discardCopies(request.caller, request.params.id, request.body ?? {})),
  );

  done();
};
