import { DISCARD_COPIES, type Operation } from '@queue-inspector/shared/contracts';
import { Link } from 'wouter';
import { formatBytes } from '../../ui/format.ts';
import { links } from '../../ui/links.ts';
import { useFollowUps } from '../operations/useFollowUps.ts';

/** Undo with the room that the copies take, or what became of them. */
export function UndoLink({ operation }: { operation: Operation }) {
  const { query, intents } = useFollowUps(operation);
  if (!query.data) return null;
  const { undo, followedBy } = query.data;
  if (undo) {
    return (
      <>
        {intents.undo && <Link href={links.operation(operation.id, { ask: 'undo' })}>Undo…</Link>}
        <span className="line muted">{formatBytes(undo.bytes)} of copies</span>
      </>
    );
  }
  const last = followedBy.findLast(({ action, counts }) => action !== operation.action && counts.applied > 0);
  if (!last) return null;
  if (last.action === DISCARD_COPIES) return <span className="muted">copies discarded</span>;
  return <span className="muted">{last.status === 'done' ? 'undone' : 'partly undone'}</span>;
}
