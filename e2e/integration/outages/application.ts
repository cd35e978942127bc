import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { type Behaviour, succeeds } from './behaviours.ts';
import { Runs } from './runs.ts';

/** Starts a driver's application, and gives each of its queues a behaviour, a producer and a count of runs. */
export async function startApplication({ driver, options, connection, names }) {
  const client = new Redis(connection);
  const closing = new AbortController();
  const producers = [];

  function openQueue(name) {
    const runs = new Runs(driver.attempts(options));
    const startsByJob = new Map();
    let [starts, added] = [0, 0];
    let behaviour: Behaviour = succeeds;

    async function add(count) {
      const ids = Array.from({ length: count }, () => `job-${++added}`);
      await library.add(name, ids);
      return ids;
    }

    async function produce(perSecond) {
      while (!closing.signal.aborted) await Promise.all([add(1), sleep(1000 / perSecond)]);
    }

    return {
      name,
      runs,
      add,
      produce: (perSecond) => void producers.push(produce(perSecond)),
      /** Sets what the handler does from now on. */
      behave: (next) => void (behaviour = next),
      stored: async (state) => (await driver.stored(client, name, state)).sort(),

      async handle(id) {
        startsByJob.set(id, (startsByJob.get(id) ?? 0) + 1);
        const outcome = await behaviour({ id, run: ++starts, runOfJob: startsByJob.get(id) });
        runs.add(id, outcome);
        return outcome;
      },
    };
  }

  const queues = names.map(openQueue);
  const handle = (name, id) => queues[names.indexOf(name)].handle(id);
  const library = await driver.start({ connection, queues: names, options, handle });

  return {
    queues,
    library,
    client,
    async close() {
      closing.abort();
      await Promise.all(producers);
      await library.close();
      client.disconnect();
    },
  };
}
