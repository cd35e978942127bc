import { backends, counters, findState } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import { memo } from 'react';
import { Link } from 'wouter';
import { ActionButtons } from '../../features/actions/ActionButtons.tsx';
import {
  hasLargeBacklog,
  formatStateCount,
  isPartial,
  pickOpeningState,
  findRetryingState,
  listPauseActions,
} from '../../features/queues/health.ts';
import {
  QueueAges,
  QueueBadges,
  QueueCapacity,
  QueueOrigin,
  QueueVerdict,
} from '../../features/queues/QueueSummary.tsx';
import { MuteSummary } from '../../features/mutes/Muted.tsx';
import { SlowType } from '../../features/queues/SlowType.tsx';
import { TopError } from '../../features/queues/TopError.tsx';
import { formatRate } from '../../lib/format.ts';
import { links } from '../../lib/links.ts';
import { Figure } from './Figure.tsx';
import type { ItemProps } from './layout.ts';
import { QueueTick } from './QueueTicks.tsx';
import { Sparkline } from './Sparkline.tsx';

export const QueueCard = memo(function QueueCard({
  queue,
  backlog,
  failures,
  isTicked,
  tick,
  ask,
}: ItemProps) {
  const remarks = queue.readOnlyReason ? [queue.readOnlyReason, ...queue.warnings] : queue.warnings;
  return (
    <article className="queue-card panel" aria-label={queue.name} data-stale={queue.stale} data-item>
      <div className="queue-card-head">
        <QueueTick queue={queue} isTicked={isTicked} tick={tick} />
        <h2 className="line" title={queue.name}>
          <Link href={links.queue(queue.id, { state: pickOpeningState(queue) })} data-open>
            {queue.name}
          </Link>
        </h2>
        <div className="cluster">
          <QueueBadges queue={queue} />
        </div>
      </div>
      <p className="dotted muted">
        <QueueOrigin queue={queue} />
        <QueueCapacity queue={queue} />
      </p>
      <div className="queue-card-verdict">
        <QueueVerdict queue={queue} />
        <Sparkline queue={queue} backlog={backlog} failures={failures} />
      </div>
      <TopError queue={queue} />
      <SlowType queue={queue} />
      {queue.mute && (
        <p className="muted line" title={queue.mute.reason}>
          <MuteSummary mute={queue.mute} />
        </p>
      )}
      {remarks.map((remark) => (
        <p key={remark} className="queue-card-remark">
          {remark}
        </p>
      ))}
      <div className="counters">
        {counters.map((counter) => (
          <Figure key={counter} queue={queue} counter={counter} />
        ))}
      </div>
      <div className="queue-card-foot">
        <p className="dotted muted">
          <Callouts queue={queue} />
          <QueueAges queue={queue} />
        </p>
        <ActionButtons
          queue={queue}
          actions={listPauseActions(queue)}
          onChoose={(action) => ask({ queue, action })}
        />
      </div>
    </article>
  );
});

/** What the six counters hide, such as the retrying share of the delayed jobs. */
function Callouts({ queue }: { queue: Queue }) {
  const { id, backend, states, retrying, discarding, verdict } = queue;
  const others = backends[backend].states.filter(
    ({ name, callout }) => callout && !callout.trouble && states[name],
  );
  const state = findRetryingState(queue) ?? '';
  // Until every set has been counted, the part that is known is all there is to show.
  const atLeast =
    retrying === null && isPartial(queue, [state]) && findState(backends[backend], state)?.callout
      ? states[state]
      : 0;
  return (
    <>
      {Boolean(retrying || atLeast) && (
        <span>
          <Link className="callout" data-tone="warning" href={links.queue(id, { state })}>
            {retrying === null ? formatStateCount(queue, state) : formatCount(retrying)} retrying
          </Link>
        </span>
      )}
      {hasLargeBacklog(queue) && (
        <span>
          <Link className="callout" href={links.backlog(id)}>
            whose backlog?
          </Link>
        </span>
      )}
      {others.map(({ name, callout }) => (
        <span key={name}>
          <Link className="callout" href={links.queue(id, { state: name })}>
            {formatStateCount(queue, name)} {callout?.label}
          </Link>
        </span>
      ))}
      {discarding !== null && discarding > 0 && (
        <span
          className="discarding"
          data-tone={verdict.kind === 'failing' ? 'danger' : undefined}
          title="Its library deletes jobs that have failed for good, so they cannot be retried"
        >
          discarding failures, {formatRate(discarding)}
        </span>
      )}
    </>
  );
}
