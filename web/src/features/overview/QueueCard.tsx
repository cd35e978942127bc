import { backends, counters } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import { memo } from 'react';
import { Link } from 'wouter';
import { links } from '../../ui/links.ts';
import { ActionButtons } from '../operations/ActionButtons.tsx';
import { isPartial, openingState, switchesOf } from '../queues/health.ts';
import { QueueAges, QueueBadges, QueueCapacity, QueueOrigin, QueueVerdict } from '../queues/QueueSummary.tsx';
import { Figure } from './Figure.tsx';
import type { ItemProps } from './layout.ts';
import { Sparkline } from './Sparkline.tsx';

export const QueueCard = memo(function QueueCard({ queue, backlog, ask }: ItemProps) {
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
      <div className="queue-card-verdict">
        <QueueVerdict queue={queue} />
        <Sparkline queue={queue} backlog={backlog} />
      </div>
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
        <p className="dotted muted">
          <Callouts queue={queue} />
          <QueueAges queue={queue} />
        </p>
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
