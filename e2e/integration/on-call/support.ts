import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { loadSettings } from '../../../server/src/config/settings.ts';
import { readConditions } from '../../../server/src/features/alerts/conditions.ts';
import { Delivery } from '../../../server/src/features/alerts/delivery.ts';
import { advanceAlerts } from '../../../server/src/features/alerts/lifecycle.ts';
import { createStores } from '../../../server/src/storage/stores.ts';
import { startAlertReceiver } from '../../support/alert-receiver.ts';
import { temporaryFolder } from '../../support/inspector.ts';
import { queueOf } from '../monitoring/snapshots.ts';

export const SECRET = 'hunter2';

export async function receiverForTest() {
  const receiver = await startAlertReceiver();
  onTestFinished(receiver.close);
  return receiver;
}

/** JSON is YAML too. */
export function writeConfig(config) {
  const path = join(temporaryFolder(), 'config.yaml');
  writeFileSync(path, JSON.stringify(config));
  return path;
}

function toQueue([name, state]) {
  const { kind, ...figures } = typeof state === 'string' ? { kind: state } : state;
  return queueOf(name, kind, { rates: { completed: kind === 'flowing' ? 5 : 0, failed: 0 }, ...figures });
}

/** The real stores and one real route, with made-up snapshots on a clock that `pass` moves. */
export async function openAlerting({ toRoute = (url) => ({ webhook: url }), queues: norms } = {}) {
  const receiver = await receiverForTest();
  const config = writeConfig({ alerts: { routes: [toRoute(receiver.url)] }, queues: norms });
  const settings = loadSettings({ config, dataDir: temporaryFolder() }, {});
  const { routes, groupMs, resolveAfterMs } = settings.alerts;
  const warnings = [];
  let [stores, delivery, queues] = [undefined, undefined, []];

  async function restart() {
    await stores?.close();
    stores = createStores(settings);
    delivery = new Delivery(routes[0], {
      stores,
      sender: { consoleUrl: 'https://queues.example.com/ops/' },
      groupMs,
      listQueues: () => queues,
      log: { warn: (...parts) => warnings.push(JSON.stringify(parts)) },
    });
  }

  /** `states` has each queue's verdict, or its figures with the verdict as `kind`. */
  async function pass(seconds, states, connection = {}) {
    queues = Object.entries(states).map(toQueue);
    const connections = [
      { name: 'default', address: 'redis:6379', status: 'up', clockSkewMs: 0, server: {}, ...connection },
    ];
    const conditions = readConditions({ connections, queues }, settings.queues);
    for (let passed = 0; passed < seconds; passed += 5) {
      await stores.alerts.changeAlerts((alerts) =>
        advanceAlerts(alerts, conditions, Date.now(), resolveAfterMs),
      );
      await delivery.step({ async assertLease() {} });
      vi.setSystemTime(Date.now() + 5000);
    }
  }

  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2027, 0, 15, 8) });
  onTestFinished(() => (vi.useRealTimers(), stores.close()));
  await restart();
  return {
    ...receiver,
    warnings,
    pass,
    restart,
    mute: (name, seconds) =>
      stores.mutes.save({
        queue: queueOf(name, 'idle'),
        mute: { until: Date.now() + seconds * 1000, reason: 'Known', by: 'kim', at: Date.now() },
      }),
    /** Of a JSON route: each message's status and subjects. */
    told: () =>
      receiver.taken.map(
        ({ status, alerts }) => `${status} ${alerts.map(({ queue, kind }) => queue ?? kind).join()}`,
      ),
  };
}
