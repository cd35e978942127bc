import type { Operation } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { useLive } from '../../api/live.ts';
import { followUpsQuery } from '../../api/sweeps.ts';
import { isAction } from '../actions/traits.ts';
import { usePermits, useSession } from '../session/session.ts';
import type { ActionRequest } from './action-request.ts';

/** What can follow an operation, with a request for each step that this user may take. */
export function useFollowUps(operation: Operation) {
  const { id, action, queue, settings } = operation;
  const query = useQuery(followUpsQuery(operation));
  const permits = usePermits(
    useLive(({ snapshot }) => snapshot?.queues.find((live) => live.id === queue?.id)),
  );

  const { user, readOnly } = useSession();

  const requests: { undo?: ActionRequest; continue?: ActionRequest } = {};
  if (queue && query.data?.undo && permits('undo')) {
    requests.undo = { queue, action: 'undo', selection: settings.selection, sweep: { operation: id } };
  }
  if (queue && typeof query.data?.remaining === 'number' && isAction(action) && permits(action)) {
    requests.continue = {
      queue,
      action,
      selection: settings.selection,
      defaults: settings,
      sweep: { operation: id, includeUnknown: settings.includeUnknown },
    };
  }
  return { query, requests, mayDiscard: !readOnly && user.role === 'admin' };
}
