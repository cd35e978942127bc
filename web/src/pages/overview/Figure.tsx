import { type Counter, findManifest } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import { Link } from 'wouter';
import { qualifyCount, findCounterState } from '../../features/queues/health.ts';
import { formatShortCount } from '../../lib/format.ts';
import { links } from '../../lib/links.ts';
import type { Tone } from '../../ui/Badge.tsx';

function pickTone(queue: Queue, counter: Counter): Tone | undefined {
  if (counter === 'failed') return 'danger';
  return counter === 'waiting' && (queue.counts.waiting ?? 0) > queue.normalBacklog ? 'warning' : undefined;
}

export function Figure({ queue, counter }: { queue: Queue; counter: Counter }) {
  const count = queue.counts[counter];
  if (count === null) {
    const reason = findManifest(queue).unavailable[counter];
    return (
      <div className="counter" data-empty title={reason ?? 'This figure could not be read'}>
        <b>{reason ? 'n/a' : '?'}</b> {counter}
      </div>
    );
  }
  const { count: shown, sign, words } = qualifyCount(queue, findManifest(queue).counters[counter], count);
  return (
    <Link
      className="counter"
      href={links.queue(queue.id, { state: findCounterState(queue, counter) })}
      title={`${words}${formatCount(shown)} ${counter}`}
      data-tone={shown > 0 ? pickTone(queue, counter) : undefined}
      data-empty={shown === 0 || undefined}
    >
      <b>
        {sign}
        {formatShortCount(shown)}
      </b>{' '}
      {counter}
    </Link>
  );
}
