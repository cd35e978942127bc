import { loadSettings } from '../../server/src/config/settings.ts';
import { DAY } from '../../server/src/lib/time.ts';
import { Recorder } from '../../server/src/services/history/recorder.ts';
import { schema } from '../../server/src/storage/history/schema.ts';
import { openDatabase } from '../../server/src/storage/sqlite/database.ts';
import { createStores } from '../../server/src/storage/stores.ts';

/** As a console samples while nobody watches. */
const INTERVAL_MS = 8000;

/** Gives a data folder the history that the real recorder would have written. Days cannot be waited for. */
export function recordPast(dataDir: string, audit, label) {
  const stores = createStores(loadSettings({ dataDir }, {}));
  const recorder = new Recorder(stores.history, audit, 30 * DAY);
  const db = openDatabase(dataDir, schema);

  function sample(at, { waiting = 0, kind = 'idle', text = kind, ...rest } = {}) {
    const queue = {
      ...label,
      counts: { waiting, active: 0, paused: null },
      states: {},
      retrying: 0,
      rates: { completed: null, failed: null },
      oldestWaitingAt: null,
      verdict: { kind, text },
      ...rest,
    };
    return recorder.record({
      sampledAt: at,
      connections: [{ name: label.connection, clockSkewMs: 0 }],
      queues: [queue],
    });
  }

  /** `stateAt` returns what a sample finds, or null while the console is off. */
  async function during(from, to, stateAt = (_at) => ({})) {
    for (let at = from; at < to; at += INTERVAL_MS) {
      const state = stateAt(at);
      if (state) await sample(at, state);
    }
  }

  async function close() {
    await recorder.close();
    await stores.close();
    db.close();
  }

  return { db, store: stores.history, sample, during, close };
}
