import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection, DiscoveryTools, QueueAddress, Reader } from '@queue-inspector/shared/adapters';
import { MINUTE, SECOND } from '../../lib/time.ts';
import { SharedScan } from './shared-scan.ts';

const REST_MS = SECOND;
/** A routine pass reads a slice of keys this often, or as much faster as it takes to end in time. */
const ROUTINE = { sliceMs: SECOND, passMs: MINUTE };
/** Where a backend lists its own queues, the scan is only a fallback. */
const FALLBACK_SLOWNESS = 4;

interface Tools {
  scanKeys: Connection['scanKeys'];
  isKnown: DiscoveryTools['isKnown'];
  add: (addresses: QueueAddress[]) => void;
  /** The least time between two slices of a routine pass, while Redis is to be left alone. */
  readRestMs: () => number;
  explain: (error: unknown) => string;
}

/** The search for one backend's queues. Each backend has its own, so that the failure of one hides no other's. */
export class Discovery {
  hasFinished = false;
  slicesOfLastPass = 0;
  error: string | undefined;
  readonly #reader: Reader;
  readonly #tools: Tools;
  #pass: Promise<void> | undefined;
  /** Calls off the pass under way, if it is a routine one. */
  #routine: AbortController | undefined;
  #endedAt = -Infinity;

  constructor(reader: Reader, tools: Tools) {
    this.#reader = reader;
    this.#tools = tools;
  }

  /** For somebody who waits. A routine pass will not do: it is slow, and may be past the new queue's keys. */
  async hurry(shared: SharedScan): Promise<void> {
    if (!this.#pass || this.#routine) return this.#start(shared);
    void this.#addListed();
    return this.#pass;
  }

  /** Keeps passes going, at a small and even cost to Redis. Waits only for one that it starts. */
  async keepUp(shared: SharedScan): Promise<void> {
    if (this.#pass || performance.now() - this.#endedAt < REST_MS) void this.#addListed();
    else return this.#start(this.hasFinished && !this.error ? new AbortController() : shared);
  }

  /** A routine pass has Redis pick this backend's keys. Any other is one that all the backends share. */
  #start(pass: AbortController | SharedScan): Promise<void> {
    this.#routine?.abort();
    this.#routine = pass instanceof SharedScan ? undefined : pass;
    const member = pass instanceof SharedScan ? pass.join() : undefined;
    return (this.#pass = this.#run(member?.scanKeys, this.#routine?.signal).finally(member?.leave));
  }

  async #run(shared?: DiscoveryTools['scanKeys'], routine?: AbortSignal): Promise<void> {
    const { isKnown, add, explain } = this.#tools;
    const scanKeys = (pattern: string) =>
      this.#count(shared?.(pattern) ?? this.#scanSlowly(pattern, routine));
    try {
      for await (const addresses of this.#reader.discover({ scanKeys, isKnown })) add(addresses);
      this.hasFinished = true;
      this.error = undefined;
    } catch (error) {
      if (!routine?.aborted) this.error = explain(error);
    }
    if (routine?.aborted) return;
    this.#endedAt = performance.now();
    this.#pass = this.#routine = undefined;
  }

  async *#count(slices: AsyncIterable<string[]>): AsyncIterable<string[]> {
    let count = 0;
    for await (const keys of slices) {
      count += 1;
      yield keys;
    }
    this.slicesOfLastPass = count;
  }

  async *#scanSlowly(pattern: string, signal?: AbortSignal): AsyncIterable<string[]> {
    const isFallback = this.#reader.listed !== undefined;
    const slowness = isFallback ? FALLBACK_SLOWNESS : 1;
    const gapMs = slowness * Math.min(ROUTINE.sliceMs, ROUTINE.passMs / this.slicesOfLastPass);
    const dueAt = Date.now() + slowness * ROUTINE.passMs;
    let slices = 0;
    for await (const keys of this.#tools.scanKeys(isFallback ? 'fallback-discovery' : 'discovery', pattern)) {
      yield keys;
      signal?.throwIfAborted();
      // No wait in a Redis of one slice, nor once it turns out to have grown since the last pass.
      if (++slices === 1) continue;
      const readAt = Date.now();
      if (readAt < dueAt) await sleep(gapMs, undefined, { signal, ref: false });
      while (Date.now() < readAt + this.#tools.readRestMs())
        await sleep(SECOND, undefined, { signal, ref: false });
    }
  }

  /** A scan of a large Redis takes minutes. If Redis is away, the scan reports it. */
  async #addListed(): Promise<void> {
    this.#tools.add((await this.#reader.listed?.().catch(() => [])) ?? []);
  }
}
