import { finished, PassThrough } from 'node:stream';
import { limits, type Snapshot } from '@queue-inspector/shared/contracts';
import pLimit from 'p-limit';
import { assertCapacity } from '../../../lib/capacity.ts';
import { type Routes, whileConnected } from '../common/context.ts';
import { deltaEvent, snapshotEvent } from './stream-events.ts';

/** A client this far behind is dropped. It gets a fresh snapshot when it returns. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;

const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?!\.0*[1-9]))/i;

const summary = 'Server-sent events: a `snapshot` as /queues answers it, then a `delta` about once a second';

export const streamRoutes: Routes = (api, { inspector, signIns }) => {
  let openStreams = 0;

  api.get(
    '/stream',
    { compress: false, exposeHeadRoute: false, schema: { summary } },
    async (request, reply) => {
      assertCapacity(openStreams, limits.openStreams, 'streams');
      openStreams += 1;
      finished(reply.raw, () => (openStreams -= 1));
      const takesGzip = ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? '');
      await inspector.sampler.current(request.caller);
      const events = new PassThrough();

      // Each delta builds on the one before, so they wait for their checks in turn.
      const inTurn = pLimit(1);
      async function sendDelta(before: Snapshot, after: Snapshot): Promise<void> {
        const mayGoOn = events.writableLength <= MAX_UNSENT_BYTES && (await signIns.isSignedIn(request));
        if (mayGoOn) events.write(deltaEvent(takesGzip, before, after));
        else reply.raw.destroy();
      }
      const snapshot = inspector.sampler.watch(
        request.caller,
        (before, after) => void inTurn(sendDelta, before, after),
        whileConnected(reply),
      );
      events.write(snapshotEvent(takesGzip, snapshot));

      if (takesGzip) reply.header('content-encoding', 'gzip');
      // nginx, or a host application's compression, would otherwise hold events back until its buffer is full.
      reply.headers({ 'x-accel-buffering': 'no', 'cache-control': 'no-store, no-transform' });
      return reply.type('text/event-stream').send(events);
    },
  );
};
