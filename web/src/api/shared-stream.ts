import { apiUrl } from './client.ts';

const EVENTS = ['snapshot', 'delta'] as const;
type EventName = (typeof EVENTS)[number];

type Listeners = Record<EventName, (data: string) => void> & { error: () => void };

interface Relayed {
  /** When the sender's stream was opened, which tells it from any other. */
  openedAt: number;
  event: EventName | 'closed';
  data: string;
}

/**
 * One stream for all of a browser's tabs, since HTTP/1.1 allows them six connections between them.
 * The newest stream wins and is relayed, so every tab hears it from its snapshot on. Web Locks could
 * choose a tab too, but plain HTTP has none.
 */
export function openSharedStream(listeners: Listeners): () => void {
  const url = apiUrl('stream');
  const tabs = new BroadcastChannel(url.href);
  let own: EventSource | undefined;
  let openedAt = 0;

  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has no target origin
  const relay = (event: Relayed['event'], data = '') => tabs.postMessage({ openedAt, event, data });

  function lead() {
    // The fraction parts tabs that open in the same millisecond.
    openedAt = Date.now() + Math.random();
    own = new EventSource(url);
    own.addEventListener('error', listeners.error);
    for (const event of EVENTS) {
      own.addEventListener(event, ({ data }: MessageEvent<string>) => {
        relay(event, data);
        listeners[event](data);
      });
    }
  }

  function closeOwn() {
    own?.close();
    own = undefined;
  }

  function handOver() {
    if (own) relay('closed');
    closeOwn();
  }

  tabs.addEventListener('message', ({ data: relayed }: MessageEvent<Relayed>) => {
    if (relayed.event === 'snapshot' && relayed.openedAt > openedAt) {
      closeOwn();
      openedAt = relayed.openedAt;
    }
    if (own || relayed.openedAt !== openedAt) return;
    if (relayed.event === 'closed') lead();
    else listeners[relayed.event](relayed.data);
  });
  window.addEventListener('pagehide', handOver);
  lead();

  return () => {
    handOver();
    window.removeEventListener('pagehide', handOver);
    tabs.close();
  };
}
