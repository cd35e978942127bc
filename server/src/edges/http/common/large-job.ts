import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Revealed } from '@queue-inspector/shared/contracts';
import type { FastifyReply } from 'fastify';
import { isLarge } from '../../../lib/offload.ts';

const PIECE_CHARACTERS = 256 * 1024;

async function* toJsonPieces({ payload, ...rest }: Revealed): AsyncIterable<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"payload":"`;
  for (let from = 0; from < payload.length; from += PIECE_CHARACTERS) {
    yield JSON.stringify(payload.slice(from, from + PIECE_CHARACTERS)).slice(1, -1);
    await nextTurn();
  }
  yield '"}';
}

/** Writing a large payload's JSON in one go would hold up every other request. */
export function sendJob(reply: FastifyReply, job: Revealed): FastifyReply {
  if (!isLarge(job.payload)) return reply.send(job);
  const pieces = Readable.from(toJsonPieces(Revealed.parse(job)), { objectMode: false });
  return reply.type('application/json; charset=utf-8').send(pieces);
}
