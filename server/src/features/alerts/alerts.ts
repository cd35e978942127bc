import { InspectorError, type Snapshot } from '@queue-inspector/shared/contracts';
import type { AlertRoute } from '../../config/alerts.ts';
import type { Settings } from '../../config/settings.ts';
import type { Log } from '../../lib/log.ts';
import { repeat } from '../../lib/repeat.ts';
import { SECOND } from '../../lib/time.ts';
import type { Ledger } from '../../services/ledger/ledger.ts';
import { type Caller, toActor } from '../../services/permissions/caller.ts';
import { assertReason } from '../../services/permissions/reasons.ts';
import { assertRole } from '../../services/permissions/roles.ts';
import { canAccess, everyQueue, type Scope } from '../../services/permissions/scope.ts';
import type { QueueRegistry } from '../../services/queues/registry.ts';
import type { RunRecorder } from '../../services/runs/recorder.ts';
import type { Sampler } from '../../services/sampling/sampler.ts';
import type { Tasks } from '../../services/tasks/tasks.ts';
import type { Alert, Incident } from '../../storage/on-call/alert-store.ts';
import type { Stores } from '../../storage/stores.ts';
import { readConditions } from './conditions.ts';
import { Delivery } from './delivery.ts';
import { advanceAlerts, isFiring } from './lifecycle.ts';
import { alertOnRequests } from './requests.ts';

/** While an alert is about to fire or resolve, queues are sampled this often even if nobody watches. */
const HURRIED_MS = 3 * SECOND;
const HURRIED_FOR_MS = 90 * SECOND;

interface Parts {
  settings: Settings;
  stores: Stores;
  tasks: Tasks;
  ledger: Ledger;
  registry: QueueRegistry;
  sampler: Sampler;
  runRecorder: RunRecorder;
  log: Log;
}

/** Turns snapshots into stored alerts, and has each route told of them. */
export class Alerts {
  readonly #parts: Parts;
  #isHurried = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Runs until the signal aborts. Of the consoles that share the stores, one at a time serves each route. */
  async keepAlerting(consoleUrl: string, signal: AbortSignal): Promise<void> {
    const { settings, stores, registry, sampler, runRecorder, tasks, ledger, log } = this.#parts;
    sampler.listen(async (snapshot) => this.#observe(await runRecorder.selectOwn(snapshot)));
    const every = { intervalMs: SECOND, log, failure: 'Alerts could not be sent, and will be tried again' };
    const parts = {
      stores,
      sender: { consoleUrl, environment: settings.environment?.name },
      groupMs: settings.alerts.groupMs,
      listQueues: () => registry.queues.map(({ label }) => label),
      log,
    };
    const serve = (route: AlertRoute) => async () => {
      const [task, delivery] = [
        await tasks.claim('alerting', `alerts to ${route.id}`),
        new Delivery(route, parts),
      ];
      await task?.run(() => repeat(() => delivery.step(task), { ...every, signal: task.signal }));
    };
    const hurry = async () => {
      if (this.#isHurried) await sampler.current(everyQueue);
    };
    await Promise.all([
      ...settings.alerts.routes.map((route) => repeat(serve(route), { ...every, signal })),
      repeat(() => alertOnRequests(ledger.audit, stores.alerts), { ...every, signal }),
      repeat(hurry, { ...every, intervalMs: HURRIED_MS, signal }),
    ]);
  }

  /** A connection's alert is for everyone, since everyone sees the connections. */
  async listFiring(scope: Scope): Promise<Alert[]> {
    const alerts = await this.#parts.stores.alerts.listAlerts();
    return alerts.filter(
      (alert) => isFiring(alert) && !alert.request && (!alert.queue || canAccess(scope, alert.queue)),
    );
  }

  /** The routes that have a message waiting because they did not take it. */
  async listFailingRoutes(): Promise<({ route: AlertRoute } & NonNullable<Incident['failure']>)[]> {
    const { settings, stores } = this.#parts;
    const failures = [];
    for (const route of settings.alerts.routes) {
      const { failure } = (await stores.alerts.listIncidents(route.id)).find((each) => each.failure) ?? {};
      if (failure) failures.push({ route, ...failure });
    }
    return failures;
  }

  /** Whether it would not simply fire again. */
  canClose({ badSince, connection }: Alert): boolean {
    return badSince === null || !this.#parts.registry.connections.some(({ name }) => name === connection);
  }

  /** Resolves an alert whose recovery will never be seen, as for a queue that has been deleted. */
  async close(caller: Caller, id: string, reason?: string): Promise<void> {
    const { settings, stores, ledger } = this.#parts;
    const alert = (await this.listFiring(caller)).find((each) => each.id === id);
    const check = () => {
      assertRole(caller, 'operator');
      assertReason(settings, reason);
      if (!alert) throw new InspectorError('not_found', 'No such alert is firing.');
      if (!canAccess(caller, alert.queue))
        throw new InspectorError('forbidden', 'That takes a role on every queue.');
      if (!this.canClose(alert))
        throw new InspectorError('conflict', 'Its trouble goes on. Mend it, or mute the queue.');
    };
    const intent = {
      actor: toActor(caller),
      action: 'close-alert',
      queue: alert?.queue ?? null,
      state: null,
      reason: reason ?? null,
    };
    await ledger.recordChecked({ ...intent, settings: { selection: alert?.text }, requested: 1 }, check, () =>
      stores.alerts.changeAlerts((alerts) =>
        alerts.map((each) =>
          each.id === id ? { ...each, resolvedAt: Date.now(), closedBy: caller.id } : each,
        ),
      ),
    );
  }

  async #observe(snapshot: Snapshot): Promise<void> {
    const { settings, stores } = this.#parts;
    if (snapshot.connections.length === 0) return void (this.#isHurried = false);
    const [conditions, now] = [readConditions(snapshot, settings.queues), snapshot.sampledAt];
    const isChanging = ({ since, calmSince, resolvedAt, request }: Alert) =>
      !request && resolvedAt === null && now - (calmSince ?? since) < HURRIED_FOR_MS;
    return stores.alerts.changeAlerts((before) => {
      const alerts = advanceAlerts(before, conditions, now, settings.alerts.resolveAfterMs);
      this.#isHurried = settings.alerts.routes.length > 0 && alerts.some(isChanging);
      return alerts;
    });
  }
}
