import { describeRequest, type Operation } from '@queue-inspector/shared/contracts';
import type { Audit } from '../../services/ledger/audit.ts';
import { everyQueue } from '../../services/permissions/scope.ts';
import type { Alert, AlertStore } from '../../storage/on-call/alert-store.ts';
import { MOST_PENDING } from '../commands/requests.ts';
import { isFiring, openAlert } from './lifecycle.ts';

function toAlert(part: Operation): Alert[] {
  const { id, queue, at, settings, actor, reason } = part;
  if (!queue) return [];
  const text = `${actor.id} asks to ${describeRequest(part)}${reason ? `: ${reason}` : ''}`;
  const about = { subject: id, connection: queue.connection, queue };
  const alert = openAlert(about, { kind: 'approval', text, error: null }, false, at);
  return [{ ...alert, id, request: settings.parent ?? id, firedAt: at }];
}

function describeEnd({ status, approval }: Operation): string {
  const by = approval?.decision?.by.id;
  return by ? `${status === 'rejected' ? 'rejected' : 'approved'} by ${by}` : 'the request has expired';
}

/** Keeps an alert firing for each queue of each pending operation, so that every route hears of its own queues. */
export async function alertOnRequests(audit: Audit, store: AlertStore): Promise<void> {
  const known = await store.listRequestAlerts();
  const { entries } = await audit.list({
    scope: everyQueue,
    status: 'pending',
    byQueue: true,
    limit: MOST_PENDING,
  });
  const opened = entries.filter(({ id }) => !known.some((alert) => alert.id === id)).flatMap(toAlert);
  const endings = new Map<string, string>();
  for (const { id } of known.filter(isFiring)) {
    const part = entries.find((entry) => entry.id === id) ?? (await audit.find(id));
    if (part?.status !== 'pending') endings.set(id, part ? describeEnd(part) : 'the request is gone');
  }
  if (opened.length + endings.size === 0) return;

  await store.changeAlerts((alerts) => [
    ...alerts.map((alert) => {
      const text = endings.get(alert.id);
      return text ? { ...alert, text, resolvedAt: Date.now() } : alert;
    }),
    ...opened.filter(({ id }) => !alerts.some((alert) => alert.id === id)),
  ]);
}
