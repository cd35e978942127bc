import { backends } from '@queue-inspector/shared/backends';
import type {
  Causes,
  Queue,
  QueueLabel,
  QueueMemory,
  Snapshot,
  Verdict,
} from '@queue-inspector/shared/contracts';
import pLimit from 'p-limit';
import { HOUR, MINUTE, SECOND } from '../../lib/time.ts';
import type { HistoryStore } from '../../storage/history/history-store.ts';
import { type Figures, RATE_SCALE, tiers } from '../../storage/history/schema.ts';
import type { Audit } from '../ledger/audit.ts';
import { countBacklog, toRedisTime, sumWholeCounts } from '../queues/figures.ts';
import { Thinning } from './thinning.ts';

/** Twice in the finest step, so that samples whose beat drifts leave no step empty. */
const INTERVAL_MS = tiers[0].stepMs / 2 - SECOND;
const CAUSES_KEPT = 10;
/** Behind a store that does not answer, further samples are dropped. */
const MOST_WAITING = 30;

function toFigures(queue: Queue, now: number): Figures {
  const { counters } = backends[queue.backend];
  const backlog = countBacklog(queue);
  const scaled = (rate: number | null) => (rate === null ? null : Math.round(rate * RATE_SCALE));
  const emptyAge = backlog === 0 ? 0 : null;
  return {
    backlog,
    active: queue.counts.active,
    delayed: sumWholeCounts(queue, counters.delayed),
    retrying: queue.retrying,
    failed: sumWholeCounts(queue, counters.failed),
    oldestAgeMs:
      queue.oldestWaitingAt === null ? emptyAge : Math.max(Math.round(now - queue.oldestWaitingAt), 0),
    completedPerSecond: scaled(queue.rates.completed),
    failedPerSecond: scaled(queue.rates.failed),
  };
}

/** The failed and retrying jobs, of which a look at the causes may read only some. */
function countFailures(queue: Queue | undefined): number | undefined {
  if (!queue || queue.retrying === null) return undefined;
  const failed = sumWholeCounts(queue, backends[queue.backend].counters.failed);
  return failed === null ? undefined : failed + queue.retrying;
}

/** A queue that goes between these two all day has nothing to tell a post-mortem. */
const isCalm = (kind: Verdict['kind'] | null) => kind === 'idle' || kind === 'flowing';

interface RecordedQueue {
  no: number;
  kind: Verdict['kind'] | null;
  measuredAt?: number;
}

/** Stores samples, changes of verdict and the causes of failures, and drops them when they are old. */
export class Recorder {
  readonly #store: HistoryStore;
  readonly #keptMs: number;
  readonly #thinning: Thinning;
  /** One write at a time, since each goes by what the one before it has stored. */
  readonly #inTurn = pLimit(1);
  readonly #known = new Map<string, RecordedQueue>();
  #queues: Queue[] = [];
  #connections = '';
  #recordedAt = 0;
  #tidiedAt = 0;
  #isClosed = false;

  constructor(store: HistoryStore, audit: Audit, keptMs: number) {
    this.#store = store;
    this.#keptMs = keptMs;
    this.#thinning = new Thinning(store, audit, keptMs);
  }

  record(snapshot: Snapshot): Promise<void> {
    const { queues, sampledAt: now } = snapshot;
    this.#queues = queues;
    if (this.#inTurn.pendingCount >= MOST_WAITING) return Promise.resolve();
    return this.#write(async () => {
      const connections = snapshot.connections.map(({ name }) => name).join();
      // Another process may have recorded a connection that is now this one's.
      if (connections !== this.#connections) this.#known.clear();
      this.#connections = connections;
      if (Math.abs(now - this.#tidiedAt) >= HOUR) {
        await this.#store.deleteExpired(now - this.#keptMs, now - this.#keptMs - HOUR);
        // Each queue that is still there is then noted as seen.
        this.#known.clear();
        this.#tidiedAt = now;
      }
      if (connections === '') return;
      const recorded = await this.#register(queues, now);
      await this.#recordVerdicts(recorded, now);
      if (Math.abs(now - this.#recordedAt) >= INTERVAL_MS) await this.#recordPoints(recorded, snapshot);
    });
  }

  /** Of the failures that Redis holds. The discarded ones have a record of their own. */
  async recordCauses(queue: QueueLabel, { causes }: Causes, whole: boolean): Promise<void> {
    const held = causes.map(({ id, pattern, count, discarded }) => ({
      id,
      pattern,
      count: count - discarded,
    }));
    const failures = held.reduce((sum, { count }) => sum + count, 0);
    if (failures === 0) return;
    const at = Date.now();
    const kept = held
      .filter(({ count }) => count > 0)
      .slice(0, CAUSES_KEPT)
      .map((cause) => ({ ...cause, share: cause.count / failures }));
    const total = whole ? failures : countFailures(this.#queues.find(({ id }) => id === queue.id));
    await this.#write(async () => {
      for (const [, { no }] of await this.#register([queue], at))
        await this.#store.addCauses(no, { at, failures, whole, total, causes: kept });
    });
  }

  /** Drops those that come sooner than a minute after the last, as they do while somebody watches. */
  recordMemory(queues: QueueMemory[]): Promise<void> {
    const at = Date.now();
    return this.#write(async () => {
      const labelled = queues.map((memory) => ({ ...memory.queue, memory }));
      for (const [{ memory }, recorded] of await this.#register(labelled, at)) {
        if (at - (recorded.measuredAt ?? 0) < MINUTE) continue;
        await this.#store.addMemory(recorded.no, memory);
        recorded.measuredAt = at;
      }
    });
  }

  /** Waits for the writes under way, and drops any later one. */
  async close(): Promise<void> {
    await this.#inTurn(() => (this.#isClosed = true));
  }

  #write(write: () => Promise<void>): Promise<void> {
    return this.#inTurn(() => (this.#isClosed ? undefined : write()));
  }

  /** Pairs each queue with what is stored of it, and stores those that are new. */
  async #register<Label extends QueueLabel>(queues: Label[], now: number): Promise<[Label, RecordedQueue][]> {
    const unknown = queues.filter(({ id }) => !this.#known.has(id));
    if (unknown.length > 0) {
      await this.#store.saveQueues(unknown, now);
      const ids = unknown.map(({ id }) => id);
      for (const row of await this.#store.listLastVerdicts(Number.MAX_SAFE_INTEGER, ids))
        this.#known.set(row.id, row);
    }
    return queues.map((queue) => [queue, this.#known.get(queue.id) ?? { no: 0, kind: null }]);
  }

  async #recordVerdicts(queues: [Queue, RecordedQueue][], at: number): Promise<void> {
    const changed = queues.filter(
      ([{ verdict }, { kind }]) => verdict.kind !== kind && !(isCalm(verdict.kind) && isCalm(kind)),
    );
    await this.#store.addVerdicts(changed.map(([{ verdict }, { no }]) => ({ queue: no, at, ...verdict })));
    for (const [{ verdict }, recorded] of changed) recorded.kind = verdict.kind;
  }

  async #recordPoints(queues: [Queue, RecordedQueue][], snapshot: Snapshot): Promise<void> {
    const now = snapshot.sampledAt;
    const samples = queues
      .filter(([{ stale }]) => !stale)
      .map(([queue, { no }]) => ({ queue: no, ...toFigures(queue, toRedisTime(snapshot, queue)) }));
    await this.#store.points.add(now, samples);
    this.#recordedAt = now;
    await this.#thinning.run(now);
  }
}
