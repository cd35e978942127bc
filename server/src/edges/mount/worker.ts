import '../../lib/validation.ts';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { loadMountedSettings } from '../../config/mounted.ts';
import { createInspector } from '../../index.ts';
import { createLog } from '../../lib/log.ts';
import { startOffloading } from '../../lib/offload.ts';
import { StartError } from '../../lib/start-error.ts';
import { buildApp, shutDown } from '../http/app.ts';
import type { Launch, Report } from './thread.ts';

async function serve(host: MessagePort, { settings: given, secret }: Launch): Promise<void> {
  const [settings, log] = [loadMountedSettings(given, process.env, secret), createLog()];
  startOffloading();
  const inspector = createInspector(settings, log);
  await inspector.start().catch((error: unknown) => {
    if (!settings.database) throw error;
    // The host must come up without it. Each request tries again, and says why it fails.
    log.warn(`${error instanceof Error ? error.message : ''}. Queue Inspector keeps trying.`);
    inspector.keepHouse();
  });
  const app = await buildApp(inspector, settings, log);
  await app.listen({ host: '127.0.0.1', port: 0 });
  inspector.keepHistory();
  inspector.sendAlerts((settings.publicUrl?.origin ?? '') + settings.basePath);
  log.info(
    `Queue Inspector is mounted at ${settings.basePath}. Its ledger is in ${inspector.storage.where}.`,
  );

  host.postMessage({
    port: (app.server.address() as AddressInfo).port,
    basePath: settings.basePath,
  } satisfies Report);
  await once(host, 'message');
  await shutDown(app, inspector);
}

if (parentPort) {
  try {
    await serve(parentPort, workerData);
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    parentPort.postMessage({ error: error.message } satisfies Report);
  }
  // In a thread this ends only the thread.
  process.stderr.write('', () => process.exit(0));
}
