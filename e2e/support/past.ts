import { Recorder } from '../../server/src/services/history/recorder.ts';
import { schema } from '../../server/src/storage/history/schema.ts';
import { openDatabase } from '../../server/src/storage/sqlite/database.ts';
import { DAY } from '../../server/src/lib/time.ts';

/** As a console samples while nobody watches. */
const INTERVAL_MS = 8000;

/** Gives a data folder the history that the real recorder would have written. Days cannot be waited for. */
export function recordPast(dataDir: string, audit, label) {
  const db = openDatabase(dataDir, schema);
  const recorder = new Recorder(db, audit, 30 * DAY);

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
    recorder.record({ sampledAt: at, connections: [], queues: [queue] });
  }

  /** `stateAt` answers what a sample finds, or null while the console is off. */
  const during = db.transaction((from, to, stateAt = (_at) => ({})) => {
    for (let at = from; at < to; at += INTERVAL_MS) {
      const state = stateAt(at);
      if (state) sample(at, state);
    }
  });

  return { db, recorder, sample, during };
}
