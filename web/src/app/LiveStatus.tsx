import { type Transport, useLive } from '../api/live.ts';
import type { Tone } from '../ui/Badge.tsx';

const statuses: Record<Transport, { label: string; tone: Tone; meaning: string }> = {
  connecting: { label: 'Connecting…', tone: 'neutral', meaning: 'Waiting for the first figures' },
  live: { label: 'Live (SSE)', tone: 'good', meaning: 'Counts arrive about once a second' },
  polling: {
    label: 'Polling fallback',
    tone: 'warning',
    meaning: 'The stream is down. Counts refresh every 10 seconds until it is back.',
  },
  offline: { label: 'Disconnected', tone: 'danger', meaning: 'The console does not answer' },
};

export function LiveStatus() {
  const { label, tone, meaning } = statuses[useLive(({ transport }) => transport)];
  const redisDown = useLive(({ snapshot }) => snapshot?.connections.some(({ status }) => status === 'down'));
  return (
    <output
      className="live-status"
      aria-label="Updates"
      data-tone={redisDown ? 'danger' : tone}
      title={meaning}
    >
      {label}
      {redisDown && ' · Redis down'}
    </output>
  );
}
