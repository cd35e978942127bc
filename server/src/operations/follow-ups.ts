import { actions, verbs } from '@queue-inspector/shared/backends';
import type { FollowUps, Operation } from '@queue-inspector/shared/contracts';
import type { FrozenSet } from '../scans/frozen-sets.ts';
import type { Sources } from './subjects.ts';

const continuable: string[] = actions.filter((action) =>
  ['jobs', 'state', 'backlog'].includes(verbs[action].subject),
);

/** The frozen jobs of an unfinished operation and how many of them it is done with, or why it cannot go on. */
export function restOf(
  operation: Operation,
  { audit, sets }: Sources,
): { set: FrozenSet; passed: number } | string {
  const { id, action, status, counts, skips } = operation;
  if (!continuable.includes(action) || operation.settings.hasPayloads)
    return `Start that ${action} again instead: it takes up what is left.`;
  if (!['stopped', 'interrupted', 'failed'].includes(status))
    return `That operation is ${status}, so there is nothing to continue.`;
  // One that ended before it had its own jobs leaves the remainder where it was.
  const isHeir = (follower: Operation) =>
    follower.action === action && (follower.status === 'running' || follower.counts.requested > 0);
  if (audit.followersOf(id).some(isHeir)) return 'That operation has been continued already.';

  const set = sets.get(audit.setOf(id));
  // A power cut can lose a set, and its number then goes to another.
  if (set?.size !== counts.requested)
    return 'The jobs it was to act on were never counted, or the count has expired. Start it anew.';
  // Jobs of unknown outcome, and those not reached, are always the last it came to.
  const passed = counts.applied + counts.skipped - (skips['not-reached'] ?? 0);
  return passed < set.size ? { set, passed } : 'It came to every job, so there is nothing to continue.';
}

export function followUpsOf(id: string, sources: Sources): FollowUps {
  const operation = sources.audit.get(id);
  const rest = restOf(operation, sources);
  const copies = operation.status === 'running' ? undefined : sources.copies.about(id);
  return {
    undo: copies ? { count: copies.count, until: copies.until } : null,
    remaining: typeof rest === 'string' ? null : rest.set.size - rest.passed,
    followedBy: sources.audit.followersOf(id),
  };
}
