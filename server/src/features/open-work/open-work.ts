import { type OpenItem, type OpenWork, toQueueLabel } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import type { Mutes } from '../../services/mutes/mutes.ts';
import type { Caller } from '../../services/permissions/caller.ts';
import type { Sampler } from '../../services/sampling/sampler.ts';
import type { Pauses } from '../../services/verdicts/pauses.ts';
import type { Alerts } from '../alerts/alerts.ts';
import { rankKind } from '../alerts/severity.ts';
import { nameSubject, toPath } from '../alerts/wording.ts';
import {
  listExpiringCopies,
  listPending,
  listRunning,
  listUnfinished,
  type OperationSources,
} from './operations.ts';

interface Sources extends OperationSources {
  alerts: Alerts;
  mutes: Mutes;
  pauses: Pauses;
  sampler: Sampler;
}

const blank = { queue: null, since: null, until: null, by: null };

async function listFailingRoutes(_caller: Caller, { alerts }: Sources): Promise<OpenItem[]> {
  return (await alerts.listFailingRoutes()).map(({ route, message, since, attempts }) => ({
    ...blank,
    kind: 'delivery',
    id: route.id,
    title: route.name,
    text: `An alert has not been delivered: ${message}. After ${plural(attempts, 'attempt')}, the console keeps trying. Check that setting with “queue-inspector test-alert”.`,
    since,
    link: '/open-work',
  }));
}

async function listAlerts(caller: Caller, { alerts }: Sources): Promise<OpenItem[]> {
  const firing = (await alerts.listFiring(caller)).sort(
    (a, b) => rankKind(a.kind) - rankKind(b.kind) || a.since - b.since,
  );
  return firing.map((alert) => {
    const { id, queue, text, error, since, badSince, calmSince } = alert;
    const status = calmSince === null ? 'No recovery has been seen since' : 'Recovering from';
    return {
      ...blank,
      kind: 'alert',
      id,
      queue,
      title: nameSubject(alert),
      text: [badSince === null ? `${status} “${text}”` : text, error && `Top error: ${error}`]
        .filter(Boolean)
        .join('. '),
      since,
      link: `/${toPath(alert)}`,
      canClose: alerts.canClose(alert),
    };
  });
}

async function listPaused(caller: Caller, { sampler, pauses }: Sources): Promise<OpenItem[]> {
  const items: OpenItem[] = [];
  for (const queue of (await sampler.current(caller)).queues) {
    const { id, name, paused } = queue;
    if (!paused) continue;
    const pause = await pauses.findInForce(id);
    items.push({
      ...blank,
      kind: 'paused',
      id,
      queue: toQueueLabel(queue),
      title: name,
      text: pause
        ? `Paused${pause.reason ? `: ${pause.reason}` : ', with no reason given'}`
        : 'Paused, but not from this console',
      since: pause?.at ?? null,
      by: pause?.actor.id ?? null,
      link: pause ? `/operations/${pause.settings.parent ?? pause.id}?ask=resume` : `/queues/${id}`,
    });
  }
  return items;
}

async function listMutes(caller: Caller, { mutes }: Sources): Promise<OpenItem[]> {
  return (await mutes.list(caller)).map(({ queue, mute: { reason, at, until, by } }) => ({
    kind: 'mute',
    id: queue.id,
    queue,
    title: queue.name,
    text: `Muted: ${reason}`,
    since: at,
    until,
    by,
    link: `/queues/${queue.id}`,
  }));
}

const lists = [
  listFailingRoutes,
  listAlerts,
  listPending,
  listRunning,
  listUnfinished,
  listPaused,
  listMutes,
  listExpiringCopies,
];

/** All that the next person on call inherits. */
export async function readOpenWork(caller: Caller, sources: Sources): Promise<OpenWork> {
  return { items: (await Promise.all(lists.map((list) => list(caller, sources)))).flat() };
}
