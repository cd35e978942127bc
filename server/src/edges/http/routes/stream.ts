import { finished, PassThrough } from 'node:stream';
import { limits } from '@queue-inspector/shared/contracts';
import { assertCapacity } from '../../../lib/capacity.ts';
import { type Routes, whileConnected } from '../context.ts';
import { isStillSignedIn } from '../gate.ts';
import { deltaEvent, snapshotEvent } from '../stream-events.ts';

/** A client this far behind is dropped. It gets a fresh snapshot when it returns. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;

const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?!\.0*[1-9]))/i;

const summary = 'Server-sent events: a `snapshot` as /queues answers it, then a `delta` about once a second';

export const streamRoutes: Routes = (api, { inspector, signIns }, done) => {
  let openStreams = 0;

  api.get(
    '/stream',
    { config: { scoping: 'by-handler' }, compress: false, exposeHeadRoute: false, schema: { summary } },
    async (request, reply) => {
      assertCapacity(openStreams, limits.openStreams, 'streams');
      openStreams += 1;
      finished(reply.raw, () => (openStreams -= 1));
      const audience = {
        queues: signIns.callerOf(request).queues,
        takesGzip: ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? ''),
      };
      await inspector.sampler.current();
      const events = new PassThrough();

      const snapshot = inspector.sampler.watch((before, after) => {
        if (events.writableLength > MAX_UNSENT_BYTES || !isStillSignedIn(request, signIns))
          reply.raw.destroy();
        else events.write(deltaEvent(audience, before, after));
      }, whileConnected(reply));
      events.write(snapshotEvent(audience, snapshot));

      if (audience.takesGzip) reply.header('content-encoding', 'gzip');
      // nginx would otherwise hold events back until its buffer is full.
      return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(events);
    },
  );

  done();
};
