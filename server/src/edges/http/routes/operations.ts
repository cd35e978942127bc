import {
  Command,
  Operation,
  OutcomePage,
  OutcomesQuery,
  Preview,
  PreviewProgress,
} from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { responses, type Routes, whileConnected } from '../context.ts';
import { toApiError, sendOperation } from '../errors.ts';

const params = z.object({ id: z.string() });

/** The body's schema is for the OpenAPI document alone. The core checks it, so that a refusal is recorded. */
const checkedByCore = () => () => true;

export const operationRoutes: Routes = (api, { inspector }, done) => {
  api.post(
    '/operations/preview',
    {
      validatorCompiler: checkedByCore,
      schema: { summary: 'Count what a command would do', body: Command, response: responses(Preview) },
    },
    (request, reply) => inspector.operations.preview(request.caller, request.body, whileConnected(reply)),
  );

  api.get(
    '/previews/:id',
    {
      schema: {
        summary: 'How far the preview with this idempotency key has counted',
        params,
        response: responses(PreviewProgress),
      },
    },
    (request) => inspector.operations.progressOf(request.caller, request.params.id),
  );

  api.post(
    '/operations',
    {
      validatorCompiler: checkedByCore,
      schema: { summary: 'Carry out a command', body: Command, response: responses(Operation) },
      // A command that is turned away before its body is read is a refusal like any other.
      errorHandler(error, request, reply) {
        const caller = request.body === undefined && request.caller;
        if (!caller) throw error;
        void sendOperation(reply, inspector.operations.refuse(caller, undefined, toApiError(error)));
      },
    },
    async (request, reply) =>
      sendOperation(reply, await inspector.operations.submit(request.caller, request.body)),
  );

  api.get(
    '/operations/:id',
    { schema: { summary: 'One operation', params, response: responses(Operation) } },
    (request) => inspector.audit.get(request.params.id),
  );

  api.get(
    '/operations/:id/jobs',
    {
      schema: {
        summary: 'What became of each job',
        params,
        querystring: OutcomesQuery,
        response: responses(OutcomePage),
      },
    },
    (request) => inspector.audit.outcomes(request.params.id, request.query),
  );

  api.post(
    '/operations/:id/stop',
    {
      config: { action: 'stop' },
      schema: {
        summary: 'Stop an operation after its batch in flight',
        params,
        response: responses(Operation),
      },
    },
    async (request, reply) => {
      const operation = await inspector.operations.stop(request.caller, request.params.id);
      return operation.id === request.params.id ? operation : sendOperation(reply, operation);
    },
  );

  done();
};
