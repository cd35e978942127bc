import './flows.css';
import type { FlowNode } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import { useInfiniteQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { flowQuery } from '../../api/job-details.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { FlowJob } from './FlowJob.tsx';

const getKey = ({ queue, id }: FlowNode) => JSON.stringify([queue, id]);

/** The line from the root down to a job, and its children. Other branches are read when they are opened. */
export function FlowTree({ queueId, id }: { queueId: string; id: string }) {
  const query = useInfiniteQuery(flowQuery(queueId, id));
  return (
    <Loaded query={query} what="the flow">
      {({ pages: [flow] }) => (
        <>
          <ul className="flow">{flow && <Line nodes={[...flow.ancestors, flow.job]} />}</ul>
          <p className="muted">
            Following the flow, read <Moment at={query.dataUpdatedAt} on="browser" />
          </p>
        </>
      )}
    </Loaded>
  );
}

function Line({ nodes: [node, ...below] }: { nodes: FlowNode[] }) {
  return node && <Branch node={node} below={below} isCurrent={below.length === 0} />;
}

interface BranchProps {
  node: FlowNode;
  /** For an ancestor, the way on to the open job, which is always shown. */
  below?: FlowNode[];
  isCurrent?: boolean;
}

function Branch({ node, below = [], isCurrent = false }: BranchProps) {
  const [isOpen, setOpen] = useState(isCurrent);
  const [shown] = below;
  const folded = node.children - (shown ? 1 : 0);
  const queueId = folded > 0 ? node.queue : null;
  return (
    <li>
      <FlowJob node={node} isCurrent={isCurrent}>
        {queueId !== null && (
          <button className="button quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? <ChevronDown /> : <ChevronRight />} {formatCount(folded)} {shown && 'other '}
            {folded === 1 ? 'child' : 'children'}
          </button>
        )}
      </FlowJob>
      {shown && (
        <ul>
          <Line nodes={below} />
        </ul>
      )}
      {isOpen && queueId !== null && <Children queueId={queueId} id={node.id} except={shown} />}
    </li>
  );
}

function Children({ queueId, id, except }: { queueId: string; id: string; except?: FlowNode }) {
  const query = useInfiniteQuery(flowQuery(queueId, id));
  const listed = query.data?.pages.flatMap(({ children }) => children) ?? [];
  // A child that finishes between two pages is on both. Hidden ones have no id to tell them apart.
  const children = new Map(listed.map((child, place) => [child.queue ? getKey(child) : place, child]));
  if (except) children.delete(getKey(except));

  return (
    <Loaded query={query} what="its children">
      {() => (
        <ul>
          {[...children].map(([key, child]) => (
            <Branch key={key} node={child} />
          ))}
          {query.hasNextPage && (
            <li>
              <button
                className="button quiet"
                onClick={() => !query.isFetchingNextPage && void query.fetchNextPage()}
              >
                Show more children
              </button>
            </li>
          )}
        </ul>
      )}
    </Loaded>
  );
}
