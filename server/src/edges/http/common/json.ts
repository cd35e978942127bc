import { OWN_JSON_TYPE } from '@queue-inspector/shared/contracts';
import type { FastifyInstance } from 'fastify';
import { isSafeNumber, parse } from 'lossless-json';

/** A number that JavaScript would round stays the text that was sent, so that it finds the job that has it. */
const parseExactly = (body: string) =>
  parse(body, null, {
    parseNumber: (text) => (/^-?\d+$/.test(text) && !isSafeNumber(text) ? text : Number(text)),
    onDuplicateKey: ({ newValue }) => newValue,
  });

export function acceptOnlyJson(app: FastifyInstance): void {
  // A form on another site can send text without asking first, but not JSON.
  app.removeContentTypeParser('text/plain');
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    ['application/json', OWN_JSON_TYPE],
    { parseAs: 'string' },
    (request, body, done) => {
      // Many clients name JSON on every request, even on a Stop, which has no body.
      if (body === '') return done(null);
      void parseJson(request, body, (error, value) => {
        if (error || !/[:,[]\s*-?\d{16}/.test(body)) return done(error, value);
        Promise.resolve(body.trim())
          .then(parseExactly)
          .then((exact) => done(null, exact), done);
      });
    },
  );
}
