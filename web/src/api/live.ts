import type { Delta, Snapshot } from '@queue-inspector/shared/contracts';
import { replaceEqualDeep } from '@tanstack/react-query';
import { setClocks } from '../lib/clock.ts';
import { createStore } from '../lib/store.ts';
import { request } from './client.ts';
import { openSharedStream } from './shared-stream.ts';
import { applyDelta, markStale } from './snapshot.ts';

/** The server speaks every second, so a stream this quiet is dead or held in a proxy's buffer. */
const SILENCE_MS = 5000;
const RECONNECT_MS = 3000;
const POLL_MS = 10_000;
const HIDDEN_POLL_MS = 30_000;

export type Transport = 'connecting' | 'live' | 'polling' | 'offline';

interface Live {
  transport: Transport;
  snapshot: Snapshot | null;
}

const live = createStore<Live>({ transport: 'connecting', snapshot: null });
export const useLive = live.use;

function accept(transport: Transport, snapshot: Snapshot): void {
  setClocks(snapshot);
  live.set({ transport, snapshot: replaceEqualDeep(live.get().snapshot, snapshot) });
}

function startPolling(everyMs = POLL_MS): () => void {
  let stopped = false;
  const poll = async () => {
    const fresh = await request<Snapshot>('queues', { timeoutMs: SILENCE_MS }).catch(() => null);
    if (stopped) return;
    const { snapshot } = live.get();
    if (fresh) accept('polling', fresh);
    else live.set({ transport: 'offline', snapshot: snapshot && markStale(snapshot) });
  };
  void poll();
  const timer = setInterval(() => void poll(), everyMs);
  return () => {
    stopped = true;
    clearInterval(timer);
  };
}

/** Streams, and while the stream is down polls and keeps trying to get it back. */
function startStreaming(): () => void {
  let closeStream: () => void;
  let timer: number;
  let stopPolling: (() => void) | undefined;

  const after = (ms: number, step: () => void) => {
    clearTimeout(timer);
    timer = window.setTimeout(step, ms);
  };
  const fallBack = () => {
    closeStream();
    stopPolling ??= startPolling();
    after(RECONNECT_MS, connect);
  };
  const connect = () => {
    closeStream = openSharedStream({
      snapshot(data) {
        stopPolling?.();
        stopPolling = undefined;
        accept('live', JSON.parse(data) as Snapshot);
        after(SILENCE_MS, fallBack);
      },
      delta(data) {
        const before = live.get().snapshot;
        const snapshot = before && applyDelta(before, JSON.parse(data) as Delta);
        if (snapshot) setClocks(snapshot);
        live.set({ transport: 'live', snapshot });
        after(SILENCE_MS, fallBack);
      },
      error: fallBack,
    });
    after(SILENCE_MS, fallBack);
  };

  connect();
  return () => {
    closeStream();
    clearTimeout(timer);
    stopPolling?.();
  };
}

/**
 * Keeps `useLive` current. A hidden tab, which the browser may freeze, leaves the stream to others
 * and polls slowly to keep its title true.
 */
export function followQueues(): () => void {
  let stop: (() => void) | undefined;
  const followWhileVisible = () => {
    stop?.();
    live.set({ ...live.get(), transport: 'connecting' });
    stop = document.hidden ? startPolling(HIDDEN_POLL_MS) : startStreaming();
  };
  followWhileVisible();
  document.addEventListener('visibilitychange', followWhileVisible);
  return () => {
    document.removeEventListener('visibilitychange', followWhileVisible);
    stop?.();
    // Whoever signs in next may see fewer queues.
    live.set({ transport: 'connecting', snapshot: null });
  };
}
