import { isDeepStrictEqual } from 'node:util';
import type { Sample } from '@queue-inspector/shared/adapters';
import {
  type ConnectionStatus,
  limits,
  type Queue,
  type ServerFacts,
  type Slowdown,
} from '@queue-inspector/shared/contracts';
import type { QueueTable } from '../../config/queue-settings.ts';
import { toFailure } from '../../lib/failures.ts';
import type { Log } from '../../lib/log.ts';
import { SECOND, waitAtMost } from '../../lib/time.ts';
import type { Mutes } from '../mutes/mutes.ts';
import type { Pauses } from '../verdicts/pauses.ts';
import { findTopError } from '../verdicts/top-error.ts';
import { VerdictTracker } from '../verdicts/tracker.ts';
import { MemoryGrowth } from './memory-growth.ts';
import { SampleSchedule } from './sample-schedule.ts';
import type { KnownQueue, KnownConnection } from '../queues/connection.ts';
import { warningsAbout } from './redis-warnings.ts';
import { neverRead, type Reading, toShownQueue } from './shown-queue.ts';

const STALE_AFTER_MS = 4 * SECOND;
const TOLERATED_SKEW_MS = 2 * SECOND;
const FACTS_FRESH_MS = 15 * SECOND;
/** For a Redis that has a `maxmemory`, and so can fill up between two looks. */
const LIMITED_FACTS_FRESH_MS = 5 * SECOND;
/** Up to this many queues, sampling them all whole is cheap enough. */
const ALWAYS_WHOLE = 100;
const SAMPLES_AT_ONCE = 25;
const RECOUNTS_AT_ONCE = 200;
const LOT_WAIT_MS = 20;
/** Lets a small Redis show a new queue in the very sample that finds it. */
const SEARCH_WAIT_MS = 100;

/** What is shown of a queue besides its sample, from the settings and from what the console has stored. */
export interface Findings {
  norms: QueueTable;
  /** The time between samples while nobody watches, where it is longer than usual. */
  restMs?: number;
  pauses: Pauses;
  mutes: Pick<Mutes, 'find' | 'refresh'>;
  findSlowdown: (queueId: string) => Slowdown | null;
}

interface QueueRecord extends Reading {
  verdicts: VerdictTracker;
  /** Why the latest attempt to read it failed. */
  error?: string;
  shown?: Queue;
  /** Whether `shown` has all that this reading found. */
  isShown?: boolean;
}

/** Samples one connection, and keeps each queue's last good figures for when it cannot. */
export class ConnectionSampler {
  readonly #connection: KnownConnection;
  readonly #findings: Findings;
  readonly #log: Log;
  readonly #records = new WeakMap<KnownQueue, QueueRecord>();
  readonly #schedule = new SampleSchedule();
  readonly #growth = new MemoryGrowth();
  #outage: string | null = 'Not connected yet';
  #facts: ServerFacts | null = null;
  #factsReadAt = -Infinity;
  #clockSkewMs = 0;
  #wasListComplete = false;
  #sampling: Promise<void> | undefined;

  constructor(connection: KnownConnection, findings: Findings, log: Log) {
    this.#findings = findings;
    this.#connection = connection;
    this.#log = log;
  }

  /** Joins the sample under way, if there is one. Never rejects. */
  sample(): Promise<void> {
    return (this.#sampling ??= this.#sampleAll().finally(() => (this.#sampling = undefined)));
  }

  /** The next sample takes nothing on trust of these queues, or else of any. */
  noteChange(ids?: string[]): void {
    const { queues } = this.#connection;
    for (const id of ids ?? queues.keys()) {
      const queue = queues.get(id);
      if (queue) this.#schedule.forget(queue);
    }
  }

  restFor(ms: number): void {
    this.#connection.restMs = ms;
  }

  get needsCloserLook(): boolean {
    const { queues } = this.#connection;
    return [...queues.values()].some((queue) => this.#records.get(queue)?.verdicts.needsCloserLook);
  }

  get status(): ConnectionStatus {
    const { name, redis, searched, searchError } = this.#connection;
    return {
      name,
      status: this.#outage ? 'down' : 'up',
      address: redis.address,
      error: this.#outage ?? searchError ?? null,
      server: this.#facts,
      memoryPressure: this.#outage ? null : this.#growth.pressure,
      clockSkewMs: this.#clockSkewMs,
      warnings: [...this.#connection.warnings, ...warningsAbout(this.#facts, this.#clockSkewMs)],
      discovering: !this.#hasListedAll(),
      searched,
    };
  }

  /** A queue that has not changed is the same object as last time. */
  queuesAt(now: number): Queue[] {
    return [...this.#connection.queues.values()].flatMap((queue) => {
      const record = this.#records.get(queue);
      if (!record) return [];
      const { id } = queue.label;
      const { readAt, error } = record;
      const isOld = readAt === null || now - readAt > STALE_AFTER_MS + this.#schedule.findSleepMs(queue);
      const stale = Boolean(this.#outage ?? error) || isOld;
      const mute = this.#findings.mutes.find(id) ?? null;
      const slowdown = stale ? null : this.#findings.findSlowdown(id);
      const { shown } = record;
      // Among thousands, most have not even been read since.
      if (
        record.isShown &&
        shown?.stale === stale &&
        !stale &&
        shown.mute === mute &&
        shown.slowdown === slowdown
      )
        return shown;
      const { normalBacklog = limits.healthyBacklog } = this.#findings.norms.get(queue.label.name);
      const current = toShownQueue(queue.label, record, {
        stale,
        mute,
        slowdown,
        normalBacklog,
        error: this.#outage ? undefined : error,
      });
      record.isShown = true;
      if (!record.shown || !isDeepStrictEqual(current, record.shown)) record.shown = current;
      return record.shown;
    });
  }

  /** A queue that has been found is listed only once it has been read. */
  #hasListedAll(): boolean {
    const { hasSearchedAll, queues } = this.#connection;
    return (this.#wasListComplete ||=
      hasSearchedAll && [...queues.values()].every((queue) => this.#records.has(queue)));
  }

  async #sampleAll(): Promise<void> {
    const startedAt = performance.now();
    try {
      await this.#connection.redis.ping();
      await this.#readClock();
    } catch (error) {
      this.#noteOutage(toFailure(error, this.#log).message);
      return;
    }
    await waitAtMost(SEARCH_WAIT_MS, this.#connection.keepDiscovering());
    await Promise.all([this.#readFacts(), this.#sampleQueues(startedAt)]);
    this.#noteOutage(null);
  }

  async #sampleQueues(startedAt: number): Promise<void> {
    const [queues, restMs] = [[...this.#connection.queues.values()], this.#connection.restMs];
    this.#schedule.plan(queues.length, restMs);
    if (queues.length <= ALWAYS_WHOLE && restMs === 0) {
      for (const queue of queues) this.#schedule.forget(queue);
      return this.#readInTurn(queues, SAMPLES_AT_ONCE, (queue) =>
        this.#take(queue, queue.reader.sample(queue.address, startedAt)),
      );
    }
    const due: KnownQueue[] = [];
    await this.#readInTurn(
      queues.filter((queue) => this.#schedule.isDue(queue)),
      RECOUNTS_AT_ONCE,
      async (queue) => {
        if (!(await this.#take(queue, this.#schedule.recount(queue, startedAt)))) due.push(queue);
      },
    );
    await this.#readInTurn(due, SAMPLES_AT_ONCE, (queue) =>
      this.#take(queue, this.#schedule.sample(queue, startedAt)),
    );
  }

  /** Redis runs whatever arrives together without a break. A lot that is slow holds the next up only briefly. */
  async #readInTurn(
    queues: KnownQueue[],
    size: number,
    read: (queue: KnownQueue) => Promise<unknown>,
  ): Promise<void> {
    const { scheduler } = this.#connection.redis;
    const lots: Promise<unknown>[] = [];
    for (let from = 0; from < queues.length; from += size) {
      const lot = scheduler.run('sample', () => Promise.all(queues.slice(from, from + size).map(read)));
      lots.push(lot);
      await waitAtMost(LOT_WAIT_MS, lot);
    }
    await Promise.all(lots);
  }

  async #readClock(): Promise<void> {
    const skew = (await this.#connection.redis.clock.now()) - Date.now();
    // It changes only by whole seconds, or every sample would be news of the connection.
    if (Math.abs(skew) <= TOLERATED_SKEW_MS) this.#clockSkewMs = 0;
    else if (Math.abs(skew - this.#clockSkewMs) > SECOND)
      this.#clockSkewMs = Math.round(skew / SECOND) * SECOND;
  }

  async #readFacts(): Promise<void> {
    const freshMs = this.#facts?.fullest ? LIMITED_FACTS_FRESH_MS : FACTS_FRESH_MS;
    if (performance.now() - this.#factsReadAt < freshMs) return;
    this.#factsReadAt = performance.now();
    const facts = await this.#connection.redis.readServerFacts().catch(() => undefined);
    if (facts === undefined) return;
    this.#facts = facts;
    this.#growth.note(facts?.fullest ?? null, performance.now());
  }

  /** Keeps what a read brings, be it a failure. False if it brings nothing. */
  async #take(queue: KnownQueue, reading: Promise<Sample | null | undefined>): Promise<boolean> {
    try {
      const sample = await reading;
      if (sample === undefined) return false;
      if (sample) this.#records.set(queue, await this.#read(queue, this.#getRecord(queue), sample));
      else this.#connection.queues.delete(queue.label.id);
    } catch (error) {
      this.#schedule.forget(queue);
      this.#records.set(queue, { ...this.#getRecord(queue), error: toFailure(error, this.#log).message });
    }
    return true;
  }

  #getRecord(queue: KnownQueue): QueueRecord {
    return (
      this.#records.get(queue) ?? {
        verdicts: new VerdictTracker(
          queue.label.backend,
          this.#findings.norms.get(queue.label.name),
          this.#findings.restMs,
        ),
        ...neverRead,
      }
    );
  }

  async #read({ label }: KnownQueue, last: QueueRecord, sample: Sample): Promise<QueueRecord> {
    const { verdicts } = last;
    const [readAt, redisTime] = [Date.now(), this.#connection.redis.clock.estimate];
    const { kind, text } = verdicts.update(sample, redisTime);
    const { pauses } = this.#findings;
    if (!sample.paused) pauses.noteRunning(label.id, readAt);
    const verdict = { kind, text: sample.paused ? await pauses.describe(label, readAt) : text };
    const topError = findTopError(sample, redisTime);
    const isSame =
      sample === last.sample && topError === last.topError && isDeepStrictEqual(verdict, last.verdict);
    return {
      verdicts,
      sample,
      verdict,
      topError,
      readAt,
      shown: last.shown,
      isShown: last.isShown && isSame,
    };
  }

  #noteOutage(outage: string | null): void {
    if (outage && outage !== this.#outage) this.#log.warn({ connection: this.#connection.name }, outage);
    this.#outage = outage;
  }
}
