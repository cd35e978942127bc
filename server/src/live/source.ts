import { createHash } from 'node:crypto';
import {
  type DiscoveryTools,
  keyScanner,
  Pacer,
  type QueueAddress,
  type Reader,
  readers,
  RedisLink,
} from '@queue-inspector/shared/adapters';
import type { BackendName } from '@queue-inspector/shared/backends';
import type { QueueLabel } from '@queue-inspector/shared/contracts';
import type { Settings } from '../config/settings.ts';
import { failureOf } from '../failures.ts';
import type { Log } from '../log.ts';

const SCAN_SHARE = 0.5;

export interface KnownQueue {
  label: QueueLabel;
  address: QueueAddress;
  reader: Reader;
  /** The one budget of Redis time for all long reads on its connection. */
  pacer: Pacer;
}

/** The search for one backend's queues. Each backend has its own, so that none holds up another. */
interface Search {
  backend: BackendName;
  reader: Reader;
  running?: Promise<void>;
  endedAt: number;
  hasFinished: boolean;
  error?: string;
}

/** One Redis connection, and the queues found on it. */
export class Source {
  readonly name: string;
  readonly link: RedisLink;
  readonly queues = new Map<string, KnownQueue>();
  readonly #searches: Search[];
  readonly #scanners: Record<'first' | 'later', DiscoveryTools['scanKeys']>;
  readonly #pacer: Pacer;
  readonly #log: Log;

  constructor({ name, endpoint }: Settings['connections'][number], settings: Settings, log: Log) {
    this.name = name;
    this.link = new RedisLink(endpoint);
    this.#log = log;
    this.#pacer = new Pacer(this.link, { share: SCAN_SHARE, burstMs: 250 });
    // Until the first search ends, an operator is looking at an empty grid.
    this.#scanners = { first: keyScanner(this.link, SCAN_SHARE), later: keyScanner(this.link) };
    this.#searches = settings.backends.map((backend) => ({
      backend,
      reader: readers[backend](this.link, settings.adapters),
      endedAt: -Infinity,
      hasFinished: false,
    }));
  }

  get searched(): string[] {
    return this.#searches.map(({ reader }) => reader.searched);
  }

  get hasSearchedAll(): boolean {
    return this.#searches.every(({ hasFinished }) => hasFinished);
  }

  get searchError(): string | undefined {
    return this.#searches.find(({ error }) => error)?.error;
  }

  /** Looks for new queues, unless a search is under way or ended within `restMs`. Never rejects. */
  async discover(restMs = 0): Promise<void> {
    for (const search of this.#searches) {
      if (performance.now() - search.endedAt >= restMs) search.running ??= this.#run(search);
    }
    await Promise.all(this.#searches.flatMap(({ running }) => running ?? []));
  }

  /** A queue that is no longer listed, from what was kept of it. */
  recall(label: QueueLabel, address: QueueAddress): KnownQueue | undefined {
    const search = this.#searches.find(({ backend }) => backend === label.backend);
    return search && { label, address, reader: search.reader, pacer: this.#pacer };
  }

  async #run(search: Search): Promise<void> {
    const { backend, reader } = search;
    const idOf = (identity: string) =>
      createHash('sha256')
        .update(JSON.stringify([this.name, backend, identity]))
        .digest('hex')
        .slice(0, 16);
    const isKnown = (identity: string) => this.queues.has(idOf(identity));
    const scanKeys = this.#scanners[search.hasFinished ? 'later' : 'first'];
    try {
      for await (const addresses of reader.discover({ scanKeys, isKnown })) {
        for (const address of addresses) {
          const { identity, prefix, name } = address;
          const label = { id: idOf(identity), connection: this.name, backend, prefix, name };
          this.queues.set(label.id, { label, address, reader, pacer: this.#pacer });
        }
      }
      search.hasFinished = true;
      search.error = undefined;
    } catch (error) {
      search.error = failureOf(error, this.#log).message;
    }
    search.endedAt = performance.now();
    search.running = undefined;
  }
}
