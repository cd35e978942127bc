import { DISCARD_COPIES, type Operation } from '@queue-inspector/shared/contracts';
import { Link } from 'wouter';
import { useFollowUps } from '../../features/commands/useFollowUps.ts';
import { formatBytes } from '../../lib/format.ts';
import { links } from '../../lib/links.ts';

/** Undo with the room that the copies take, or what became of them. */
export function UndoLink({ operation }: { operation: Operation }) {
  const { query, requests } = useFollowUps(operation);
  if (!query.data) return null;
  const { undo, followedBy } = query.data;
  if (undo) {
    return (
      <>
        {requests.undo && <Link href={links.operation(operation.id, { ask: 'undo' })}>Undo…</Link>}
        <span className="line muted">{formatBytes(undo.bytes)} of copies</span>
      </>
    );
  }
  const last = followedBy.findLast(({ action, counts }) => action !== operation.action && counts.applied > 0);
  if (!last) return null;
  if (last.action === DISCARD_COPIES) return <span className="muted">copies discarded</span>;
  return <span className="muted">{last.status === 'done' ? 'undone' : 'partly undone'}</span>;
}
