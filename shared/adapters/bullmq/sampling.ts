import type { AdapterSettings, QueueAddress, Reader, Sample } from '../adapter.ts';
import type { Client } from '../redis/clients.ts';
import { glance, readSizes } from '../redis/glance.ts';
import type { RedisLink } from '../redis/link.ts';
import { metaKey, placeOf } from './keys.ts';
import { readQueue, type Reply, toSample } from './sample.ts';
import type { WorkerFinder } from './workers.ts';

/** Bull writes no events. A busy queue's are trimmed, and may come to the same number again. */
const isAsleep = ({ kind, states, completedRate, failedRate }: Reply) =>
  kind !== 'bull' && !states.active && !completedRate && !failedRate;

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
const hasPlainLists = ({ version = '', hasWakeUps }: Reply) =>
  /^bullmq:([5-9]|\d\d)/.test(version) && !hasWakeUps;

/** Undefined once the queue has been paused, resumed, upgraded or deleted. */
async function recounted(client: Client, queue: QueueAddress, last: Reply): Promise<Reply | undefined> {
  const places = Object.keys(last.states).map((state) => placeOf(queue, state));
  const [states, [paused, version]] = await Promise.all([
    readSizes(client, places, last.states),
    client.hmget(metaKey(queue), 'paused', 'version'),
  ]);
  return (paused !== null) === last.paused && version === last.version ? { ...last, states } : undefined;
}

export function samplingOf(
  link: RedisLink,
  settings: AdapterSettings,
  workersOf: WorkerFinder,
): Pick<Reader, 'sample' | 'recount'> {
  const known = new WeakMap<QueueAddress, { reply: Reply; sample: Sample; isAsleep: boolean }>();
  const countWorkers = async (queue: QueueAddress) => (await workersOf(queue))?.length ?? null;

  return {
    async sample(queue) {
      const [reply, workers] = await Promise.all([readQueue(link, queue), countWorkers(queue)]);
      const sample = toSample(reply, workers, settings.queues.get(queue.name));
      if (reply.kind && !reply.misfit) known.set(queue, { reply, sample, isAsleep: isAsleep(reply) });
      else known.delete(queue);
      return reply.kind ? sample : null;
    },

    async recount(queue) {
      const last = known.get(queue);
      if (!last) return undefined;
      const workers = await countWorkers(queue);
      last.isAsleep &&=
        workers === last.sample.workers &&
        (await glance(link, (client) => hasSamePulse(client, queue, last.reply))) === true;
      if (last.isAsleep) return last.sample;

      if (!hasPlainLists(last.reply)) return undefined;
      const reply = await glance(link, (client) => recounted(client, queue, last.reply));
      return reply && toSample(reply, workers, settings.queues.get(queue.name));
    },
  };
}
