import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RunBatch } from '@queue-inspector/shared/adapters';
import pLimit from 'p-limit';
import { SECOND, waitAtMost } from '../../lib/time.ts';
import type { Stores } from '../../storage/stores.ts';
import type { KnownConnection, KnownQueue } from '../queues/connection.ts';
import type { Task } from '../tasks/tasks.ts';
import { GroupRecording } from './group-recording.ts';
import { QueueRecording } from './queue-recording.ts';
import type { Retention } from './retention.ts';
import { toGroup } from './sources.ts';

/** How many queues one beat reads ahead of their next sample. */
const READS_PER_BEAT = 20;
/** A queue that a sample has read within about a beat needs no read of its own. */
const FRESH_MS = 700;
const GROUP_REST_MS = 30 * SECOND;
/** How long time without a run may go unstored: at least, and for each queue of the connection. */
const QUIET = { leastMs: 10 * SECOND, perQueueMs: 12 };
/** A transaction holds the process up, so it takes about this many runs. A queue counts as several. */
const WRITE = { runs: 2000, perQueue: 20 };
const READ_WAIT_MS = 2 * SECOND;

/** Records the runs of one connection's queues, for as long as its task has the lease. */
export class ConnectionRecording {
  readonly #connection: KnownConnection;
  readonly #stores: Stores;
  readonly #retention: Retention;
  readonly #task: Task;
  readonly #queues = new Map<KnownQueue, QueueRecording>();
  readonly #groups = new Map<string, GroupRecording>();
  /** One write at a time, since each goes by what the one before it has stored. */
  readonly #inTurn = pLimit(1);

  constructor(connection: KnownConnection, stores: Stores, retention: Retention, task: Task) {
    this.#connection = connection;
    this.#stores = stores;
    this.#retention = retention;
    this.#task = task;
  }

  /** Reads the queues whose evidence would not last until their next sample, and stores what has come in. */
  async beat(): Promise<void> {
    await this.#open([...this.#connection.queues.values()]);
    await this.#collect();
    if (this.#connection.restMs > 0) return this.#store([]);
    const urgency = ({ feed, readAt }: QueueRecording) => (readAt === -Infinity ? 0.001 : feed.readUrgency());
    const due = [...this.#queues.values()]
      .filter((recording) => urgency(recording) > 0)
      .sort((a, b) => urgency(b) - urgency(a));
    for (const group of this.#groups.values())
      if (performance.now() - group.copiedAt > GROUP_REST_MS) group.copy().catch(() => {});
    await this.#read(due.slice(0, READS_PER_BEAT));
    await this.#store([]);
  }

  /** Brings the store up to now for these queues, as far as Redis answers in time. */
  async catchUp(queues: KnownQueue[]): Promise<void> {
    await this.#open(queues);
    const recordings = queues.flatMap((queue) => this.#queues.get(queue) ?? []);
    const groups = new Set(queues.flatMap(({ label }) => this.#groups.get(toGroup(label).id) ?? []));
    const copies = [...groups].filter(({ copiedAt }) => performance.now() - copiedAt > SECOND);
    await Promise.all([
      this.#read(recordings, 0),
      waitAtMost(READ_WAIT_MS, Promise.allSettled(copies.map((group) => group.copy()))),
    ]);
    await this.#store(recordings);
  }

  async close(): Promise<void> {
    await this.#store([...this.#queues.values()]).catch(() => {});
    for (const { feed } of this.#queues.values()) feed.close();
    await Promise.all([...this.#groups.values()].map((group) => group.settle()));
  }

  #open(queues: KnownQueue[]): Promise<void> {
    return this.#inTurn(async () => {
      for (const queue of queues.filter((each) => !this.#queues.has(each))) {
        const { label, reader } = queue;
        this.#queues.set(queue, new QueueRecording(queue, await this.#stores.runs.openSource(label)));
        const { id } = toGroup(label);
        if (reader.sharedRecords && !this.#groups.has(id))
          this.#groups.set(id, new GroupRecording(queue, reader.sharedRecords, this.#stores, this.#task));
      }
    });
  }

  /** A failure is the sampler's to report, and leaves a gap here. */
  #read(recordings: QueueRecording[], freshMs = FRESH_MS): Promise<void> {
    const stale = recordings.filter(({ readAt }) => performance.now() - readAt >= freshMs);
    const { scheduler } = this.#connection.redis;
    const reading = scheduler.run('sample', () =>
      Promise.allSettled(stale.map(({ feed }) => feed.catchUp())),
    );
    return waitAtMost(READ_WAIT_MS, reading);
  }

  #collect(): Promise<void> {
    return this.#inTurn(async () => {
      for (const recording of this.#queues.values()) await recording.collect();
    });
  }

  /** Stores every run, and the quiet time of the `wanted` queues and of those that have waited long. */
  async #store(wanted: QueueRecording[]): Promise<void> {
    await this.#collect();
    await this.#inTurn(async () => {
      const quietMs = Math.max(QUIET.leastMs, QUIET.perQueueMs * this.#queues.size);
      const isWanted = new Set(wanted);
      let [lot, weight] = [new Map<QueueRecording, RunBatch[]>(), 0];
      for (const [queue, recording] of this.#queues) {
        const isGone = this.#connection.queues.get(queue.label.id) !== queue;
        if (isGone && this.#queues.delete(queue)) recording.feed.close();
        const isDue = isGone || isWanted.has(recording) || performance.now() - recording.storedAt > quietMs;
        if (recording.pending !== 'runs' && !(recording.pending && isDue)) continue;
        const batches = recording.takeBatches();
        lot.set(recording, batches);
        weight += batches.reduce((sum, { runs }) => sum + runs.length, WRITE.perQueue);
        if (weight < WRITE.runs) continue;
        await this.#write(lot);
        [lot, weight] = [new Map(), 0];
      }
      if (lot.size > 0) await this.#write(lot);
    });
  }

  async #write(lot: Map<QueueRecording, RunBatch[]>): Promise<void> {
    await this.#task.assertLease();
    await this.#retention.makeRoom();
    await this.#stores.runs.write(async (store) => {
      for (const [recording, batches] of lot) await recording.store(store, batches);
    });
    await nextTurn();
  }
}
