import type { FlowNode } from '@queue-inspector/shared/contracts';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLive } from '../../api/live.ts';
import { links } from '../../lib/links.ts';
import { Badge } from '../../ui/Badge.tsx';
import { StateBadge } from './StateBadge.tsx';

const blockers = {
  failed: { tone: 'danger', words: 'Blocks its parent' },
  unfinished: { tone: 'neutral', words: 'Its parent waits for it' },
} as const;

interface Props {
  node: FlowNode;
  isCurrent: boolean;
  children: ReactNode;
}

export function FlowJob({ node: { queue: queueId, id, name, state, blocks }, isCurrent, children }: Props) {
  const queue = useLive(({ snapshot }) => snapshot?.queues.find((live) => live.id === queueId));
  return (
    <div className="flow-job" aria-current={isCurrent}>
      {queueId === null ? (
        <span className="muted">A job in a queue that is not shown here</span>
      ) : (
        <>
          {isCurrent ? (
            <b>{name || id}</b>
          ) : (
            <Link href={links.queue(queueId, { state, job: id })}>{name || id}</Link>
          )}
          <span className="muted line" title={id}>
            {queue && `${queue.name} · `}
            {isCurrent ? 'this job' : <span className="mono">{id}</span>}
          </span>
        </>
      )}
      {queue ? <StateBadge queue={queue} state={state} /> : state && <Badge>{state}</Badge>}
      {blocks && (
        <span className="flow-blocker" data-tone={blockers[blocks].tone}>
          {blockers[blocks].words}
        </span>
      )}
      {children}
    </div>
  );
}
