import { backends, type Counter, counters } from '@queue-inspector/shared/backends';
import { limits, type Queue } from '@queue-inspector/shared/contracts';
import { memo } from 'react';
import { Link } from 'wouter';
import type { Tone } from '../../ui/Badge.tsx';
import { formatCount, formatShortCount } from '../../ui/format.ts';
import { links } from '../../ui/links.ts';
import { ActionButtons } from '../operations/ActionButtons.tsx';
import type { Intent } from '../operations/intent.ts';
import { isPartial, openingState, stateBehind, switchesOf } from '../queues/health.ts';
import { QueueAges, QueueBadges, QueueCapacity, QueueOrigin, QueueVerdict } from '../queues/QueueSummary.tsx';

interface Props {
  queue: Queue;
  ask: (intent: Intent) => void;
}

export const QueueCard = memo(function QueueCard({ queue, ask }: Props) {
  const remarks = queue.readOnlyReason ? [queue.readOnlyReason, ...queue.warnings] : queue.warnings;
  return (
    <article className="queue-card panel" aria-label={queue.name} data-stale={queue.stale} data-item>
      <div className="queue-card-head">
        <h2 className="line" title={queue.name}>
          <Link href={links.queue(queue.id, { state: openingState(queue) })} data-open>
            {queue.name}
          </Link>
        </h2>
        <QueueBadges queue={queue} />
      </div>
      <p className="dotted muted">
        <QueueOrigin queue={queue} />
        <QueueCapacity queue={queue} />
      </p>
      <div className="counters">
        {counters.map((counter) => (
          <Figure key={counter} queue={queue} counter={counter} />
        ))}
      </div>
      {remarks.map((remark) => (
        <p key={remark} className="queue-card-remark">
          {remark}
        </p>
      ))}
      <div className="queue-card-foot">
        <div>
          <QueueVerdict queue={queue} />
          <p className="dotted muted">
            <Callouts queue={queue} />
            <QueueAges queue={queue} />
          </p>
        </div>
        <ActionButtons
          queue={queue}
          actions={switchesOf(queue)}
          onChoose={(action) => ask({ queue, action })}
        />
      </div>
    </article>
  );
});

/** States that the six counters hide, such as the retrying share of the delayed jobs. */
function Callouts({ queue }: { queue: Queue }) {
  return backends[queue.backend].states.map(({ name, callout }) => {
    const count = queue.states[name];
    if (!callout || !count) return null;
    return (
      <span key={name}>
        <Link
          className="callout"
          data-tone={callout.trouble ? 'warning' : undefined}
          href={links.queue(queue.id, { state: name })}
        >
          {isPartial(queue, [name]) && '≥'}
          {formatCount(count)} {callout.label}
        </Link>
      </span>
    );
  });
}

function troubleOf(queue: Queue, counter: Counter): Tone | undefined {
  if (counter === 'failed') return 'danger';
  return counter === 'waiting' && (queue.counts.waiting ?? 0) > limits.healthyBacklog ? 'warning' : undefined;
}

function Figure({ queue, counter }: { queue: Queue; counter: Counter }) {
  const count = queue.counts[counter];
  if (count === null) {
    const reason = backends[queue.backend].unavailable[counter];
    return (
      <div className="counter" data-empty title={reason ?? 'This figure could not be read'}>
        <b>{reason ? 'n/a' : '?'}</b> {counter}
      </div>
    );
  }
  const atLeast = isPartial(queue, backends[queue.backend].counters[counter]);
  return (
    <Link
      className="counter"
      href={links.queue(queue.id, { state: stateBehind(queue, counter) })}
      title={`${atLeast ? 'At least ' : ''}${formatCount(count)} ${counter}`}
      data-tone={count > 0 ? troubleOf(queue, counter) : undefined}
      data-empty={count === 0 || undefined}
    >
      <b>
        {atLeast && '≥'}
        {formatShortCount(count)}
      </b>{' '}
      {counter}
    </Link>
  );
}
