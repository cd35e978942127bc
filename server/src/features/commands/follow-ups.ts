import type { FollowUps } from '@queue-inspector/shared/contracts';
import { keptCopiesOf } from './kept-copies.ts';
import { remainingOf } from './remainder.ts';
import type { Sources } from './subjects.ts';

export function followUpsOf(id: string, sources: Sources): FollowUps {
  const operation = sources.audit.get(id);
  const related = sources.audit.relatedTo(id);
  const later = related.slice(related.findIndex((each) => each.id === id) + 1);
  const isAtRest = related.every(({ status }) => status !== 'running');
  const isPart = operation.action === related[0]?.action;
  const copies = isAtRest && isPart ? keptCopiesOf(operation, sources) : undefined;
  return {
    undo: copies
      ? { count: copies.count, unsure: copies.unsure, bytes: copies.bytes, until: copies.until }
      : null,
    remaining: isAtRest ? remainingOf(operation, sources) : null,
    followedBy: later,
  };
}
