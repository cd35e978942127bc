import type { QueueAddress, RunFigures, Sample } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { unseenRuns } from '../runs/meter.ts';
import { BullEvents } from './bull-events.ts';
import { EventStream, STREAM_START } from './events.ts';
import { RetryingCounter } from './retrying.ts';
import { RunCounter } from './runs.ts';
import type { SampleReply } from './sample.ts';

/** What one read may take: at least, however little is left; the first time; and at most. */
const ENTRIES = { least: 100, first: 500, most: 12_000 };

const refusals = {
  stream: 'Its runs cannot be counted, because Redis refuses XREVRANGE.',
  channels: 'Its runs cannot be counted, because Redis refuses SUBSCRIBE or PSUBSCRIBE on its channels.',
};

/** What a queue's jobs have been doing, which its depths do not show. */
export type Activity = RunFigures & Pick<Sample, 'retrying' | 'errors' | 'warnings'>;

interface QueueActivity {
  stream: EventStream;
  runs: RunCounter;
  retrying: RetryingCounter;
  reading?: Promise<Activity>;
}

/** Follows the runs of one connection's queues. */
export class ActivityReader {
  readonly #redis: RedisConnection;
  readonly #bullEvents: BullEvents;
  readonly #followed = new WeakMap<QueueAddress, QueueActivity>();

  constructor(redis: RedisConnection) {
    this.#redis = redis;
    this.#bullEvents = new BullEvents(redis);
  }

  /** Joins the read under way, since two at once would count the same events twice. */
  read(queue: QueueAddress, reply: SampleReply): Promise<Activity> {
    const followed = this.#followed.get(queue) ?? {
      stream: new EventStream(this.#redis, queue),
      runs: new RunCounter(this.#redis, queue),
      retrying: new RetryingCounter(this.#redis, queue),
    };
    this.#followed.set(queue, followed);
    return (followed.reading ??= this.#read(queue, reply, followed).finally(() => delete followed.reading));
  }

  async #read(
    queue: QueueAddress,
    reply: SampleReply,
    { stream, runs, retrying }: QueueActivity,
  ): Promise<Activity> {
    const { kind, states, misfit } = reply;
    if (misfit) return { ...unseenRuns, retrying: reply.retrying ?? null, errors: [], warnings: [] };
    const isBull = kind === 'bull';
    await this.#redis.clock.now();
    const batch = await (isBull ? this.#bullEvents.read(queue) : this.#readStream(stream));
    if (batch) await runs.count(batch, reply);
    const figures = batch ? runs.meter.read(this.#redis.clock.estimate) : unseenRuns;

    const failedAt = figures.sampledShare === 1 ? (runs.meter.lastFailureAt ?? 0) : null;
    if (reply.retrying !== undefined) retrying.note({ count: reply.retrying }, states.delayed ?? 0, failedAt);
    const counted = await retrying.read(states.delayed ?? 0, failedAt);
    const stored = counted?.failure ?? reply.failure;
    return {
      ...figures,
      retrying: counted?.count ?? null,
      errors: runs.meter.errors.length > 0 || stored === undefined ? runs.meter.errors : [stored],
      warnings: batch ? [] : [isBull ? refusals.channels : refusals.stream],
    };
  }

  #readStream(stream: EventStream) {
    const most = stream.position === STREAM_START ? ENTRIES.first : ENTRIES.most;
    let spent = 0;
    return stream.read((cost) => {
      spent += cost;
      return (this.#redis.scheduler.spend('events', cost) > 0 && spent < most) || spent < ENTRIES.least;
    });
  }
}
