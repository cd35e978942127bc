import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue, Snapshot } from '@queue-inspector/shared/contracts';
import { USUAL_UNWATCHED_SECONDS } from '../../config/values.ts';
import type { Log } from '../../lib/log.ts';
import { SECOND, waitAtMost } from '../../lib/time.ts';
import type { Notifications } from '../../storage/sql/notifications.ts';
import type { Scope } from '../permissions/scope.ts';
import type { QueueRegistry } from '../queues/registry.ts';
import { ConnectionSampler, type Findings } from './connection-sampler.ts';
import { toScopedSnapshot } from './scoped-snapshot.ts';

const INTERVAL_MS = SECOND;
const UNWATCHED_INTERVAL_MS = USUAL_UNWATCHED_SECONDS * SECOND;
/** A stream keeps its beat without a slow connection; a single request can wait for it to time out. */
const STREAM_WAIT_MS = 800;
const REQUEST_WAIT_MS = 2500;
/** Listeners go through every queue, so among thousands they hear only every few beats. */
const LISTENING = { queuesPerBeat: 1000, mostBeats: 4 };

type Listener = (snapshot: Snapshot) => unknown;
type Watcher = (before: Snapshot, after: Snapshot) => void;

/** The one loop that reads queue depths, however many people look at them. */
export class Sampler {
  readonly #samplers: ConnectionSampler[];
  readonly #watchers = new Set<Watcher>();
  readonly #listeners: Listener[] = [];
  readonly #findings: Findings;
  readonly #notifications: Notifications;
  readonly #log: Log;
  #background: NodeJS.Timeout | undefined;
  #snapshot: Snapshot = { sampledAt: 0, connections: [], queues: [] };
  #sampling: Promise<void> | undefined;
  #sampleStartedAt = -Infinity;
  #changedAt = -Infinity;
  #looping = false;
  #beatsUnheard = 0;

  constructor(registry: QueueRegistry, findings: Findings, notifications: Notifications, log: Log) {
    this.#notifications = notifications.on('change', (ids) => this.noteChange(ids));
    this.#findings = findings;
    this.#log = log;
    this.#samplers = registry.connections.map(
      (connection) => new ConnectionSampler(connection, findings, log),
    );
  }

  /** A snapshot from the last second or so, and from after our own last write. */
  async current(scope: Scope): Promise<Snapshot> {
    const askedAt = performance.now();
    const maxAge = this.#looping ? 2 * INTERVAL_MS : INTERVAL_MS;
    const isFresh = () => this.#sampleStartedAt > Math.max(askedAt - maxAge, this.#changedAt);
    const catchUp = async () => {
      await this.#sampling;
      if (!isFresh()) await this.#sample(REQUEST_WAIT_MS);
    };
    if (!isFresh()) await waitAtMost(REQUEST_WAIT_MS + 100, catchUp());
    // Redis is slow, but what is answered must still be marked stale if it is.
    if (!isFresh()) this.#publish();
    return toScopedSnapshot(scope, this.#snapshot);
  }

  /** The queue as it was last sampled, however long ago. */
  lastSeen(id: string): Queue | undefined {
    return this.#snapshot.queues.find((queue) => queue.id === id);
  }

  /** Outdates the snapshot. These queues, or else all, are next sampled whole. */
  noteChange(ids?: string[]): void {
    this.#changedAt = performance.now();
    for (const sampler of this.#samplers) sampler.noteChange(ids);
  }

  /** After a write: outdates the snapshots of the other replicas too. */
  announceChange(ids: string[]): void {
    this.noteChange(ids);
    this.#notifications.send('change', ids);
  }

  /** Returns the snapshot that the watcher will first get as `before`. */
  watch(scope: Scope, watcher: Watcher, until: AbortSignal): Snapshot {
    const scoped: Watcher = (before, after) =>
      watcher(toScopedSnapshot(scope, before), toScopedSnapshot(scope, after));
    if (!until.aborted) {
      this.#watchers.add(scoped);
      until.addEventListener('abort', () => this.#watchers.delete(scoped));
      if (!this.#looping) void this.#loop();
    }
    return toScopedSnapshot(scope, this.#snapshot);
  }

  /** Hands samples to the listener, and from now on samples also while nobody watches. */
  listen(listener: Listener): void {
    this.#listeners.push(listener);
    this.#background ??= setInterval(() => {
      const restMs = this.#findRestMs();
      for (const sampler of this.#samplers) sampler.restFor(this.#looping ? 0 : (restMs ?? 0));
      if (performance.now() - this.#sampleStartedAt >= (restMs ?? UNWATCHED_INTERVAL_MS))
        void this.#sample(REQUEST_WAIT_MS);
    }, INTERVAL_MS).unref();
  }

  close(): void {
    clearInterval(this.#background);
    this.#listeners.length = 0;
  }

  /** Asynq's and Sidekiq's runs can be counted only between samples that are close together. */
  #findRestMs(): number | undefined {
    const { restMs } = this.#findings;
    return restMs && !this.#samplers.some(({ needsCloserLook }) => needsCloserLook) ? restMs : undefined;
  }

  async #tell(listener: Listener): Promise<void> {
    try {
      await listener(this.#snapshot);
    } catch (error) {
      this.#log.warn({ err: error }, 'A sample could not be recorded or passed on');
    }
  }

  async #loop(): Promise<void> {
    this.#looping = true;
    let beat = sleep(INTERVAL_MS, undefined, { ref: false });
    while (await beat.then(() => this.#watchers.size > 0)) {
      beat = sleep(INTERVAL_MS, undefined, { ref: false });
      await this.#sample(STREAM_WAIT_MS);
    }
    this.#looping = false;
  }

  #sample(waitMs: number): Promise<void> {
    const sampleAll = async () => {
      const startedAt = performance.now();
      const late = new Set(this.#samplers);
      const samples = this.#samplers.map((sampler) => sampler.sample().then(() => late.delete(sampler)));
      await waitAtMost(waitMs, Promise.all([...samples, this.#findings.mutes.refresh()]));
      this.#sampleStartedAt = startedAt;
      this.#sampling = undefined;
      this.#announce();
      // By the next sample, what a slow Redis answers would be stale, and no alert would ever see it.
      if (!this.#looping) for (const sampler of late) void sampler.sample().then(() => this.#announce());
    };
    return (this.#sampling ??= sampleAll());
  }

  #announce(): void {
    this.#publish();
    const beats = Math.min(this.#snapshot.queues.length / LISTENING.queuesPerBeat, LISTENING.mostBeats);
    if (this.#looping && ++this.#beatsUnheard < Math.floor(beats)) return;
    this.#beatsUnheard = 0;
    for (const listener of this.#listeners) void this.#tell(listener);
  }

  #publish(): void {
    const before = this.#snapshot;
    const sampledAt = Date.now();
    this.#snapshot = {
      sampledAt,
      connections: this.#samplers.map((sampler) => sampler.status),
      queues: this.#samplers.flatMap((sampler) => sampler.queuesAt(sampledAt)),
    };
    for (const watcher of this.#watchers) watcher(before, this.#snapshot);
  }
}
