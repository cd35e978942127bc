import type { QueueLabel } from '@queue-inspector/shared/contracts';
import type { AlertRoute } from '../../config/alerts.ts';
import type { Log } from '../../lib/log.ts';
import { HOUR, MINUTE, SECOND } from '../../lib/time.ts';
import { canAccess } from '../../services/permissions/scope.ts';
import type { Task } from '../../services/tasks/tasks.ts';
import type { Alert, Incident } from '../../storage/on-call/alert-store.ts';
import type { Stores } from '../../storage/stores.ts';
import { buildBody } from './formats.ts';
import { assignAlerts, findNews, markAsTold, type Notification, type RouteView } from './incidents.ts';
import { post, type PostFailure } from './post.ts';
import type { Sender } from './wording.ts';

const RETRY = { firstMs: 2 * SECOND, longestMs: 2 * MINUTE, refusedMs: 15 * MINUTE, mostAskedMs: HOUR };

export interface DeliveryParts {
  stores: Pick<Stores, 'alerts' | 'mutes'>;
  sender: Sender;
  groupMs: number;
  /** The queues that the console knows now. */
  listQueues: () => QueueLabel[];
  log: Log;
}

/** Tells one route of its incidents. Only the holder of the route's lease writes or sends. */
export class Delivery {
  readonly #route: AlertRoute;
  readonly #parts: DeliveryParts;
  /** The incidents that this process has tried. After a restart, each is tried at once. */
  readonly #tried = new Set<string>();
  #restsUntil = 0;

  constructor(route: AlertRoute, parts: DeliveryParts) {
    this.#route = route;
    this.#parts = parts;
  }

  /** Sends at most one message, so that once a second is within Slack's and PagerDuty's rate limits. */
  async step(task: Pick<Task, 'assertLease'>): Promise<void> {
    await task.assertLease();
    const store = this.#parts.stores.alerts;
    const view = await this.#readView();
    // Stored before anything is sent, so that a message which is sent twice has the same key.
    for (const incident of assignAlerts(await store.listIncidents(view.route), view))
      await store.saveIncident(incident);
    if (view.now < this.#restsUntil) return;

    for (const incident of await store.listIncidents(view.route)) {
      const news = findNews(incident, view);
      const { key, failure } = incident;
      if (!news && failure) await store.saveIncident({ ...incident, failure: null });
      if (news && !(failure && this.#tried.has(key) && view.now < failure.nextAt))
        return task.assertLease().then(() => this.#send(incident, news));
    }
  }

  async #readView(): Promise<RouteView> {
    const { stores, groupMs, listQueues } = this.#parts;
    const [route, now] = [this.#route, Date.now()];
    const muted = new Set((await stores.mutes.listInForce(now)).map(({ queue }) => queue.id));
    function isWanted({ queue, connection, request }: Alert): boolean {
      if (queue) return canAccess(route, queue) && (!!request || !muted.has(queue.id));
      // A Redis that was never reached may hold anybody's queues.
      const held = listQueues().filter((each) => each.connection === connection);
      return held.length === 0 || held.some((each) => canAccess(route, each));
    }
    const alerts = new Map((await stores.alerts.listAlerts()).map((alert) => [alert.id, alert]));
    return { route: route.id, alerts, isWanted, groupMs, now };
  }

  async #send(incident: Incident, news: Notification): Promise<void> {
    const { stores, sender } = this.#parts;
    const failure = await post(this.#route.url, buildBody(news, sender, this.#route));
    if (failure) return stores.alerts.saveIncident(this.#noteFailure(incident, failure));
    this.#tried.delete(incident.key);
    if (news.status === 'resolved') return stores.alerts.deleteIncident(incident);
    return stores.alerts.saveIncident(markAsTold(incident, news, Date.now()));
  }

  #noteFailure(incident: Incident, { message, isRefusal, retryAfterMs = 0 }: PostFailure): Incident {
    const now = Date.now();
    const { since = now, attempts = 0 } = incident.failure ?? {};
    if (message !== incident.failure?.message)
      this.#parts.log.warn(
        { route: this.#route.name },
        `An alert was not delivered, and will be tried again: ${message}`,
      );
    this.#tried.add(incident.key);
    this.#restsUntil = now + Math.min(retryAfterMs, RETRY.mostAskedMs);
    const waitMs = isRefusal ? RETRY.refusedMs : Math.min(RETRY.firstMs * 2 ** attempts, RETRY.longestMs);
    return { ...incident, failure: { message, since, attempts: attempts + 1, nextAt: now + waitMs } };
  }
}
