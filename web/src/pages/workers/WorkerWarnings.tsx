import type { RunningJob } from '@queue-inspector/shared/contracts';
import { formatCount, plural } from '@queue-inspector/shared/wording';
import { Fragment } from 'react';
import { QueueLink } from '../../features/queues/QueueLink.tsx';
import { useQueues } from '../../features/queues/useQueues.ts';
import { Notice } from '../../ui/Notice.tsx';

const NAMED_QUEUES = 8;

/** A list of workers cannot show who is missing from it. */
export function UnservedQueues({ only }: { only: string | undefined }) {
  const unserved = [...useQueues().values()].filter(
    ({ id, workers, counts, stale }) => (!only || id === only) && !stale && workers === 0 && counts.waiting,
  );
  if (unserved.length === 0) return null;
  return (
    <Notice tone="warning">
      <strong>Jobs are waiting with no worker</strong> in{' '}
      {unserved.slice(0, NAMED_QUEUES).map(({ id }, place) => (
        <Fragment key={id}>
          {place > 0 && ', '}
          <QueueLink id={id} />
        </Fragment>
      ))}
      {unserved.length > NAMED_QUEUES && ` and ${formatCount(unserved.length - NAMED_QUEUES)} more`}.
    </Notice>
  );
}

export function Orphans({ running }: { running: RunningJob[] }) {
  const count = running.filter(({ orphan }) => orphan).length;
  if (count === 0) return null;
  return (
    <Notice tone="warning">
      <strong>{plural(count, 'orphaned job')}.</strong> An orphan is marked as running, but its lock or lease
      has ended: its worker probably died. A live worker of the queue recovers it.
    </Notice>
  );
}
