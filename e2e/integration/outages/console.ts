import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSettings } from '../../../server/src/config/settings.ts';
import { createInspector } from '../../../server/src/index.ts';
import { everyQueue } from '../../../server/src/services/permissions/scope.ts';
import { admin } from '../../support/inspector.ts';

/** In fresh samples, so that a slow machine is given longer. */
const PATIENCE = 25;

/** The product's core with one viewer, on some databases of a Redis. It outlives single tests. */
export function openConsole(redis, databases) {
  const dataDir = mkdtempSync(join(tmpdir(), 'queue-inspector-test-'));
  const connections = Array.from({ length: databases }, (_, db) => `db${db}=${redis.url}/${db}`);
  const errors = [];
  const log = { info() {}, warn() {}, error: ({ err }) => errors.push(err) };
  const core = createInspector(loadSettings({ redis: connections, dataDir }, {}), log);
  void core.start();

  const closing = new AbortController();
  const samples = new EventEmitter().setMaxListeners(0);
  const shownByName = new Map();
  core.sampler.watch(
    everyQueue,
    (_before, { queues }) => {
      for (const queue of queues.filter(({ stale }) => !stale)) {
        if (!shownByName.has(queue.name)) shownByName.set(queue.name, []);
        shownByName.get(queue.name).push(queue);
        samples.emit(queue.name, queue);
      }
      samples.emit('sample');
    },
    closing.signal,
  );

  /** Waits until the console has found a queue, and gives what a row asks about it. */
  async function view(name, db) {
    while (!shownByName.has(name))
      await Promise.all([core.registry.connections[db].discover(), once(samples, 'sample')]);
    const shown = shownByName.get(name);
    const [{ id: queue }] = shown;
    const nextSample = async () => (await once(samples, name))[0];

    const whenFree = (ask) =>
      ask().catch((error) =>
        error.code === 'too_busy' ? nextSample().then(() => whenFree(ask)) : Promise.reject(error),
      );

    return {
      /** The queue in every fresh sample so far. */
      shown,

      async samples(count) {
        for (let seen = 0; seen < count; seen++) await nextSample();
      },

      /** Waits until `check` passes on some samples in a row, or throws its last complaint. */
      async comesTo(check, { inARow = 1 } = {}) {
        for (let [seen, passed] = [1, 0]; passed < inARow; seen++) {
          try {
            await check(await nextSample());
            passed += 1;
          } catch (error) {
            if (seen >= PATIENCE) throw error;
            passed = 0;
          }
        }
      },

      preview: (command) => whenFree(() => core.commands.preview(admin, { queue, ...command })),
      results: ({ id }) => core.retryResults.read(admin, id, {}),
      followUps: ({ id }) => core.commands.readFollowUps(admin, id),

      async act(command) {
        const { id, error } = await core.commands.submit(admin, { queue, ...command });
        // More rows run at once than the console runs sweeps.
        if (error?.code === 'too_busy') return nextSample().then(() => this.act(command));
        return core.commands.waitForEnd(admin, id);
      },

      async scan(request) {
        const scan = await core.scans.start({ queue, ...request }, admin);
        await scan.ended();
        return scan;
      },
    };
  }

  return {
    view,
    errors,
    async close() {
      closing.abort();
      await core.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
