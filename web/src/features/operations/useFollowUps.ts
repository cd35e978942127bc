import type { Operation } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { useLive } from '../../api/live.ts';
import { followUpsQuery } from '../../api/sweeps.ts';
import { usePermits, useSession } from '../session/session.ts';
import { isAction } from './actions.ts';
import type { Intent } from './intent.ts';

/** What can follow an operation, with an intent for each step that this user may take. */
export function useFollowUps(operation: Operation) {
  const { id, action, queue, settings } = operation;
  const query = useQuery(followUpsQuery(operation));
  const permits = usePermits(
    useLive(({ snapshot }) => snapshot?.queues.find((live) => live.id === queue?.id)),
  );

  const { user, readOnly } = useSession();

  const intents: { undo?: Intent; continue?: Intent } = {};
  if (queue && query.data?.undo && permits('undo')) {
    intents.undo = { queue, action: 'undo', subject: settings.selection, sweep: { operation: id } };
  }
  if (queue && typeof query.data?.remaining === 'number' && isAction(action) && permits(action)) {
    intents.continue = {
      queue,
      action,
      subject: settings.selection,
      defaults: settings,
      sweep: { operation: id, includeUnknown: settings.includeUnknown },
    };
  }
  return { query, intents, mayDiscard: !readOnly && user.role === 'admin' };
}
