import { type ErrorBody, errorStatuses, type Failure } from '@queue-inspector/shared/contracts';
import type { FastifyError, FastifyReply } from 'fastify';
import { failureOf } from '../failures.ts';
import type { Log } from '../log.ts';

export function sendFailure(reply: FastifyReply, body: ErrorBody): FastifyReply {
  return reply.code(errorStatuses[body.error.code]).send(body);
}

export function sendError(error: FastifyError, reply: FastifyReply, log: Log): FastifyReply {
  const { statusCode = 500, message } = error;
  // Fastify's own refusals: a bad query, a body that is too large or is not JSON.
  if (statusCode < 500)
    return reply.code(statusCode).send({ error: { code: 'invalid_request', message } satisfies Failure });
  // The client left, and that ended the work.
  if (error.name === 'AbortError') return reply.code(499).send();
  return sendFailure(reply, { error: failureOf(error, log) });
}
