import type { AdapterSettings, QueueAddress, Reader, Sample } from '../ports/index.ts';
import type { Client } from '../redis/clients.ts';
import { readPipelined, readSizes } from '../redis/pipelined-read.ts';
import type { RedisConnection } from '../redis/connection.ts';
import type { Activity, ActivityReader } from './activity.ts';
import { metaKey, toStateKey } from './keys.ts';
import type { Owners } from './owners.ts';
import { readSampleReply, type SampleReply, toSample } from './sample.ts';
import type { WorkerFinder } from './worker-clients.ts';

/** Bull writes no events. A busy queue's are trimmed, and may come to the same number again. */
const isAsleep = ({ kind, states }: SampleReply, { rates, retrying }: Activity) =>
  kind !== 'bull' && !states.active && rates.completed === 0 && rates.failed === 0 && retrying !== null;

/** BullMQ writes an event for all but a drain, which empties `wait` and more, and an obliterate. */
async function hasSameFingerprint(
  client: Client,
  queue: QueueAddress,
  { fingerprint, states }: SampleReply,
): Promise<boolean> {
  const drainable = states.waiting
    ? []
    : ['paused', 'prioritized', 'delayed'].filter((state) => states[state]);
  const witnesses = drainable.map((state) => toStateKey(queue, state).key);
  if (!fingerprint?.events) witnesses.push(metaKey(queue));
  const [events, wait, present] = await Promise.all([
    client.xlen(`${queue.identity}events`),
    client.llen(toStateKey(queue, 'waiting').key),
    witnesses.length && client.exists(witnesses),
  ]);
  return events === fingerprint?.events && wait === fingerprint.wait && present === witnesses.length;
}

/** Before version 5, a list may gain an entry that only wakes a worker, so its length is not its count. */
const hasPlainLists = ({ kind, libraryVersion = '', hasWakeUps }: SampleReply) =>
  kind === 'bullmq' && /^bullmq:([5-9]|\d\d)/.test(libraryVersion) && !hasWakeUps;

/** Undefined once the queue has been paused, resumed, upgraded or deleted. */
async function recounted(
  client: Client,
  queue: QueueAddress,
  last: SampleReply,
): Promise<SampleReply | undefined> {
  const places = Object.keys(last.states).map((state) => toStateKey(queue, state));
  const [states, [paused, libraryVersion]] = await Promise.all([
    readSizes(client, places, last.states),
    client.hmget(metaKey(queue), 'paused', 'version'),
  ]);
  return (paused !== null) === last.paused && libraryVersion === last.libraryVersion
    ? { ...last, states }
    : undefined;
}

/** A queue's last whole sample. */
interface LastSample {
  reply: SampleReply;
  activity: Activity;
  sample: Sample;
  isAsleep: boolean;
}

export function createSampling(
  redis: RedisConnection,
  settings: AdapterSettings,
  {
    owners,
    findWorkers,
    activities,
  }: { owners: Owners; findWorkers: WorkerFinder; activities: ActivityReader },
): Required<Pick<Reader, 'sample' | 'recount' | 'runs'>> {
  const known = new WeakMap<QueueAddress, LastSample>();

  async function countWorkers(queue: QueueAddress, { libraryVersion }: SampleReply): Promise<number | null> {
    const count = (await findWorkers(queue))?.length ?? null;
    // Before it wrote its version, BullMQ left a cluster worker's connection to the queue's node unnamed.
    return count === 0 && redis.isCluster && libraryVersion === undefined ? null : count;
  }

  return {
    runs: (queue, cursor) => activities.openFeed(queue, cursor),

    async sample(queue) {
      const reply = await readSampleReply(redis, queue, owners);
      known.delete(queue);
      if (!reply.kind) return null;
      const [activity, workers] = await Promise.all([
        activities.read(queue, reply),
        countWorkers(queue, reply),
      ]);
      const sample = toSample(queue, reply, activity, workers, settings);
      if (!reply.misfit) known.set(queue, { reply, activity, sample, isAsleep: isAsleep(reply, activity) });
      return sample;
    },

    async recount(queue) {
      const last = known.get(queue);
      // A job falls due without a write, so no fingerprint would show it.
      if (!last || (last.isAsleep && redis.clock.estimate > (last.reply.overdueAt ?? Infinity)))
        return undefined;
      const workers = await countWorkers(queue, last.reply);
      last.isAsleep &&=
        workers === last.sample.workers &&
        (await readPipelined(redis, (client) => hasSameFingerprint(client, queue, last.reply))) === true;
      if (last.isAsleep) return last.sample;

      if (!hasPlainLists(last.reply)) return undefined;
      const reply = await readPipelined(redis, (client) => recounted(client, queue, last.reply));
      return reply && toSample(queue, reply, last.activity, workers, settings);
    },
  };
}
