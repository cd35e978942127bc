import { isDeepStrictEqual } from 'node:util';
import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import type { Delta, Snapshot } from '@queue-inspector/shared/contracts';

/** Each event is compressed by itself and leaves the stream open, so its bytes fit into any viewer's. */
const OPEN_ENDED = { finishFlush: constants.Z_SYNC_FLUSH, level: constants.Z_BEST_SPEED };

function deltaBetween(before: Snapshot, after: Snapshot): Delta {
  const unchanged = new Set(before.queues);
  const present = new Set(after.queues.map(({ id }) => id));
  return {
    sampledAt: after.sampledAt,
    connections: isDeepStrictEqual(before.connections, after.connections) ? undefined : after.connections,
    queues: after.queues.filter((queue) => !unchanged.has(queue)),
    removed: before.queues.map(({ id }) => id).filter((id) => !present.has(id)),
  };
}

/** Viewers of the same snapshot are sent the very same bytes. */
const made = new WeakMap<Snapshot, Map<string, Buffer>>();

function buildEvent(
  name: 'snapshot' | 'delta',
  of: Snapshot,
  takesGzip: boolean,
  data: () => unknown,
): Buffer {
  const events = made.get(of) ?? new Map<string, Buffer>();
  const key = `${name} ${takesGzip}`;
  let event = events.get(key);
  if (event) return event;
  event = Buffer.from(`event: ${name}\ndata: ${JSON.stringify(data())}\n\n`);
  // The snapshot comes first, so it brings gzip's header.
  if (takesGzip) event = (name === 'snapshot' ? gzipSync : deflateRawSync)(event, OPEN_ENDED);
  made.set(of, events.set(key, event));
  return event;
}

export const snapshotEvent = (takesGzip: boolean, snapshot: Snapshot) =>
  buildEvent('snapshot', snapshot, takesGzip, () => snapshot);

export const deltaEvent = (takesGzip: boolean, before: Snapshot, after: Snapshot) =>
  buildEvent('delta', after, takesGzip, () => deltaBetween(before, after));
