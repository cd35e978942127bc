import type { RunFeed } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { recent } from '../redis/recent.ts';
import { NewRuns } from '../runs/new-runs.ts';
import { toFeed } from '../runs/run-buffer.ts';
import { SetCounter, type SetCount } from './set-counter.ts';
import { readClassMetrics } from './class-metrics.ts';
import { type SetState, setStates, sharedStore } from './keys.ts';
import { countOrphans } from './orphans.ts';
import { type Process, listQueues, readProcesses } from './processes.ts';
import { readRegistry, type Registry } from './registry.ts';
import { RunLog } from './run-log.ts';
import { BEAT_MS, RunCounter } from './runs.ts';
import { ScheduleList } from './schedule-list.ts';
import { readCounters } from './statistics.ts';

const RECENT_MS = 500;
const LONGEST_LOOK_BACK_MS = 60_000;

/** All that the queues of one namespace have in common. */
export interface NamespaceSnapshot {
  registry: Registry;
  processes: Process[];
  sets: (SetCount & { state: SetState })[];
  /** `queues` lacks a queue that has only ever been scheduled for or listened to. */
  names: Set<string>;
  orphans: Map<string, number>;
  /** The runs of all its queues, ever. */
  processed: number;
  runs: Pick<RunCounter, 'read' | 'getTotals'>;
}

/** Takes snapshots of one namespace. All who ask while a snapshot is under way share it. */
export class NamespaceReader {
  readonly schedules: ScheduleList;
  readonly #redis: RedisConnection;
  readonly #prefix: string;
  readonly #setCounters: { state: SetState; counter: SetCounter }[];
  readonly #notedAt = new Map<string, number>();
  readonly #newFailures = new NewRuns();
  readonly #logs = new Map<string, RunLog>();
  readonly #runs: RunCounter;
  #underWay: Promise<NamespaceSnapshot> | undefined;
  #latest: { snapshot: Promise<NamespaceSnapshot>; at: number } | undefined;

  constructor(redis: RedisConnection, prefix: string) {
    this.#redis = redis;
    this.#prefix = prefix;
    this.schedules = new ScheduleList(redis, prefix);
    this.#runs = new RunCounter(recent(BEAT_MS / 2, () => readClassMetrics(redis, prefix)));
    this.#setCounters = setStates.map((state) => ({
      state,
      counter: new SetCounter(redis, sharedStore(prefix, state)),
    }));
  }

  read(): Promise<NamespaceSnapshot> {
    if (this.#underWay) return this.#underWay;
    const snapshot = this.#readSnapshot().finally(() => (this.#underWay = undefined));
    this.#latest = { snapshot, at: performance.now() };
    return (this.#underWay = snapshot);
  }

  /** One that begins after this call. */
  async readFresh(): Promise<NamespaceSnapshot> {
    await this.#underWay;
    return this.read();
  }

  /** The latest, if it began no earlier than that, by `performance.now`. */
  readSince(at = Infinity): Promise<NamespaceSnapshot> {
    return this.#latest && this.#latest.at >= at ? this.#latest.snapshot : this.read();
  }

  readRecent(): Promise<NamespaceSnapshot> {
    return this.readSince(performance.now() - RECENT_MS);
  }

  /** A search can meet a queue minutes before a slow count does. It is listed until a later count decides. */
  noteQueue(queue: string): void {
    this.#notedAt.set(queue, this.#redis.clock.estimate);
  }

  openFeed(queue: string, cursor?: string): RunFeed {
    const log = new RunLog(cursor);
    this.#logs.set(queue, log);
    return toFeed(log, {
      catchUp: async () => {
        await this.readRecent();
      },
      close: () => {
        if (this.#logs.get(queue) === log) this.#logs.delete(queue);
      },
    });
  }

  /** The time after which failures are to be read. At first, that of the oldest runs that no counter has yet. */
  #failuresSince(processes: Process[], now: number): number {
    const oldestBeat = Math.min(now, ...processes.map(({ beat }) => beat ?? now));
    const since = Math.max(this.#newFailures.since || oldestBeat, oldestBeat - LONGEST_LOOK_BACK_MS);
    return (this.#newFailures.since = since);
  }

  async #readSnapshot(): Promise<NamespaceSnapshot> {
    const registry = await readRegistry(this.#redis, this.#prefix);
    const processes = await readProcesses(this.#redis, this.#prefix, registry.processes);
    const [counters, orphans, now, scheduledFor] = await Promise.all([
      readCounters(this.#redis, this.#prefix),
      countOrphans(this.#redis, this.#prefix, registry, processes),
      this.#redis.clock.now(),
      this.schedules.readQueues(),
    ]);
    const since = this.#failuresSince(processes, now);
    const sets = await Promise.all(
      this.#setCounters.map(async ({ state, counter }) => ({
        state,
        ...(await counter.count(registry.sizes[state], since)),
      })),
    );
    for (const [queue, at] of this.#notedAt) {
      if (sets.every(({ isComplete, startedAt }) => isComplete && startedAt >= at))
        this.#notedAt.delete(queue);
    }
    const names = new Set([
      ...registry.queues,
      ...processes.flatMap(listQueues),
      ...processes.flatMap(({ work }) => work.map(({ queue }) => queue)),
      ...sets.flatMap(({ queues, estimates }) => [...queues.keys(), ...(estimates?.keys() ?? [])]),
      ...orphans.keys(),
      ...scheduledFor,
      ...this.#notedAt.keys(),
    ]);

    const stored = sets.flatMap(({ state, failures }) =>
      failures.map((each) => ({ ...each, isHandled: state === 'scheduled', isFinal: state === 'dead' })),
    );
    const failures = this.#newFailures.pick(stored, now);
    const unnamed = await this.#runs.add({
      now,
      queues: names,
      processes,
      counters,
      failures,
      partlyRead: sets.filter(({ hasAllFailures }) => !hasAllFailures).map(({ state }) => state),
    });
    const failing = new Set(failures.map(({ queue }) => queue));
    for (const [queue, log] of this.#logs) {
      const own = failing.has(queue) ? failures.filter((failure) => failure.queue === queue) : [];
      log.add(own, unnamed.get(queue), now);
    }
    return { registry, processes, sets, names, orphans, processed: counters.runs, runs: this.#runs };
  }
}
