import type { AdapterSettings, QueueAddress, Reader, Sample } from '../ports/index.ts';
import type { Client } from '../redis/clients.ts';
import { glance, readSizes } from '../redis/glance.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { type Activity, ActivityReader } from './activity.ts';
import { metaKey, placeOf } from './keys.ts';
import { readQueue, type Reply, toSample } from './sample.ts';
import type { WorkerFinder } from './workers.ts';

/** Bull writes no events. A busy queue's are trimmed, and may come to the same number again. */
const isAsleep = ({ kind, states }: Reply, { rates, retrying }: Activity) =>
  kind !== 'bull' && !states.active && rates.completed === 0 && rates.failed === 0 && retrying !== null;

/** BullMQ writes an event for all but a drain, which empties `wait` and more, and an obliterate. */
async function hasSamePulse(client: Client, queue: QueueAddress, { pulse, states }: Reply): Promise<boolean> {
  const drainable = states.waiting
    ? []
    : ['paused', 'prioritized', 'delayed'].filter((state) => states[state]);
  const witnesses = drainable.map((state) => placeOf(queue, state).key);
  if (!pulse?.events) witnesses.push(metaKey(queue));
  const [events, wait, present] = await Promise.all([
    client.xlen(`${queue.identity}events`),
    client.llen(placeOf(queue, 'waiting').key),
    witnesses.length && client.exists(witnesses),
  ]);
  return events === pulse?.events && wait === pulse.wait && present === witnesses.length;
}

/** Before version 5, a list may gain an entry that only wakes a worker, so its length is not its count. */
const hasPlainLists = ({ kind, version = '', hasWakeUps }: Reply) =>
  kind === 'bullmq' && /^bullmq:([5-9]|\d\d)/.test(version) && !hasWakeUps;

/** Undefined once the queue has been paused, resumed, upgraded or deleted. */
async function recounted(client: Client, queue: QueueAddress, last: Reply): Promise<Reply | undefined> {
  const places = Object.keys(last.states).map((state) => placeOf(queue, state));
  const [states, [paused, version]] = await Promise.all([
    readSizes(client, places, last.states),
    client.hmget(metaKey(queue), 'paused', 'version'),
  ]);
  return (paused !== null) === last.paused && version === last.version ? { ...last, states } : undefined;
}

/** A queue's last whole sample. */
interface Known {
  reply: Reply;
  activity: Activity;
  sample: Sample;
  isAsleep: boolean;
}

export function samplingOf(
  redis: RedisConnection,
  settings: AdapterSettings,
  workersOf: WorkerFinder,
): Pick<Reader, 'sample' | 'recount'> {
  const known = new WeakMap<QueueAddress, Known>();
  const activities = new ActivityReader(redis);

  async function countWorkers(queue: QueueAddress, { version }: Reply): Promise<number | null> {
    const count = (await workersOf(queue))?.length ?? null;
    // Before it wrote its version, BullMQ left a cluster worker's connection to the queue's node unnamed.
    return count === 0 && redis.isCluster && version === undefined ? null : count;
  }

  return {
    async sample(queue) {
      const reply = await readQueue(redis, queue);
      known.delete(queue);
      if (!reply.kind) return null;
      const [activity, workers] = await Promise.all([
        activities.read(queue, reply),
        countWorkers(queue, reply),
      ]);
      const sample = toSample(reply, activity, workers, settings.queues.get(queue.name));
      if (!reply.misfit) known.set(queue, { reply, activity, sample, isAsleep: isAsleep(reply, activity) });
      return sample;
    },

    async recount(queue) {
      const last = known.get(queue);
      if (!last) return undefined;
      const workers = await countWorkers(queue, last.reply);
      last.isAsleep &&=
        workers === last.sample.workers &&
        (await glance(redis, (client) => hasSamePulse(client, queue, last.reply))) === true;
      if (last.isAsleep) return last.sample;

      if (!hasPlainLists(last.reply)) return undefined;
      const reply = await glance(redis, (client) => recounted(client, queue, last.reply));
      return reply && toSample(reply, last.activity, workers, settings.queues.get(queue.name));
    },
  };
}
