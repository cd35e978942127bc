import type { Operation } from '@queue-inspector/shared/contracts';
import { Link } from 'wouter';
import { links } from '../../ui/links.ts';
import { useFollowUps } from '../operations/useFollowUps.ts';

export function UndoLink({ operation }: { operation: Operation }) {
  const { query, intents } = useFollowUps(operation);
  if (intents.undo) return <Link href={links.operation(operation.id, { ask: 'undo' })}>Undo…</Link>;
  const restored = query.data?.followedBy.some(
    ({ action, counts }) => action === 'undo' && counts.applied > 0,
  );
  return restored && <span className="muted">undone</span>;
}
