import { finished, PassThrough } from 'node:stream';
import { type Delta, limits } from '@queue-inspector/shared/contracts';
import { deltasFor, snapshotFor } from '../../access/scoped-views.ts';
import { requireRoom } from '../../busy.ts';
import { type Routes, whileConnected } from '../context.ts';

/** A client this far behind is dropped. It gets a fresh snapshot when it returns. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;

const eventOf = (name: string, data: unknown) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

const summary = 'Server-sent events: a `snapshot` as /queues answers it, then a `delta` about once a second';

export const streamRoutes: Routes = (api, { core, signIns }, done) => {
  // Every viewer of all queues gets the same delta, so it is serialised once.
  const serialised = new WeakMap<Delta, string>();
  let openStreams = 0;

  api.get(
    '/stream',
    { config: { scoping: 'by-handler' }, compress: false, exposeHeadRoute: false, schema: { summary } },
    async (request, reply) => {
      requireRoom(openStreams, limits.openStreams, 'streams');
      openStreams += 1;
      finished(reply.raw, () => (openStreams -= 1));
      const caller = signIns.callerOf(request);
      await core.sampler.current();
      const events = new PassThrough();

      const snapshot = core.sampler.watch((whole) => {
        if (events.writableLength > MAX_UNSENT_BYTES || !signIns.findCaller(request))
          return void reply.raw.destroy();
        const delta = cutDown(whole);
        if (!serialised.has(delta)) serialised.set(delta, eventOf('delta', delta));
        events.write(serialised.get(delta));
      }, whileConnected(reply));
      const cutDown = deltasFor(caller, snapshot);
      events.write(eventOf('snapshot', snapshotFor(caller, snapshot)));

      // nginx would otherwise hold events back until its buffer is full.
      return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(events);
    },
  );

  done();
};
