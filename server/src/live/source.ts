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
import { redacting } from '../redaction/reader.ts';
import { Redactor } from '../redaction/redactor.ts';

/** An application that is at work keeps two thirds of Redis's time. */
const SCAN_BUDGET = { share: 1 / 3, quietShare: 0.9, burstMs: 20 };

export interface KnownQueue {
  label: QueueLabel;
  address: QueueAddress;
  reader: Reader;
  /** Only for what is recorded in the ledger. */
  unmasked: Reader;
  /** The one budget of Redis time for all long reads on its connection. */
  pacer: Pacer;
}

/** The search for one backend's queues. Each backend has its own, so that none holds up another. */
interface Search {
  backend: BackendName;
  reader: Reader;
  unmasked: Reader;
  running?: Promise<void>;
  endedAt: number;
  /** How many slices of keys its last scan took. */
  slices: number;
  hasFinished: boolean;
  error?: string;
}

/** The more keys there are, the less often they are scanned; least often where the scan is only a fallback. */
function restAfter({ slices, reader }: Search): number {
  return Math.min(slices * 500, 15_000) * (reader.listed && slices > 1 ? 8 : 1);
}

/** One Redis connection, and the queues found on it. */
export class Source {
  readonly name: string;
  readonly link: RedisLink;
  readonly queues = new Map<string, KnownQueue>();
  readonly #searches: Search[];
  readonly #scanners: Record<'first' | 'later' | 'fallback', DiscoveryTools['scanKeys']>;
  readonly #pacer: Pacer;
  readonly #log: Log;

  constructor({ name, endpoint }: Settings['connections'][number], settings: Settings, log: Log) {
    this.name = name;
    this.link = new RedisLink(endpoint);
    this.#log = log;
    this.#pacer = new Pacer(this.link, SCAN_BUDGET);
    // Until the first search ends, an operator is looking at an empty grid.
    this.#scanners = {
      first: keyScanner(this.link, 0.5),
      later: keyScanner(this.link, 0.015),
      fallback: keyScanner(this.link, 0.005),
    };
    const redactor = new Redactor(settings.redaction);
    this.#searches = settings.backends.map((backend) => {
      const unmasked = readers[backend](this.link, settings.adapters);
      return {
        backend,
        unmasked,
        reader: redacting(unmasked, redactor),
        endedAt: -Infinity,
        slices: 0,
        hasFinished: false,
      };
    });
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

  /** Looks for new queues, unless a search is under way or, given `restMs`, is still resting. Never rejects. */
  async discover(restMs = 0): Promise<void> {
    for (const search of this.#searches) {
      const isDue = performance.now() - search.endedAt >= (restMs && Math.max(restMs, restAfter(search)));
      if (isDue && !search.running) search.running = this.#run(search);
      else void this.#addListed(search);
    }
    await Promise.all(this.#searches.flatMap(({ running }) => running ?? []));
  }

  /** A queue that is no longer listed, from what was kept of it. */
  recall(label: QueueLabel, address: QueueAddress): KnownQueue | undefined {
    const search = this.#searches.find(({ backend }) => backend === label.backend);
    return search && this.#queueOf(search, label, address);
  }

  #queueOf({ reader, unmasked }: Search, label: QueueLabel, address: QueueAddress): KnownQueue {
    return { label, address, reader, unmasked, pacer: this.#pacer };
  }

  #idOf({ backend }: Search, identity: string): string {
    return createHash('sha256')
      .update(JSON.stringify([this.name, backend, identity]))
      .digest('hex')
      .slice(0, 16);
  }

  #add(search: Search, addresses: QueueAddress[]): void {
    for (const address of addresses) {
      const { identity, prefix, name } = address;
      const label = {
        id: this.#idOf(search, identity),
        connection: this.name,
        backend: search.backend,
        prefix,
        name,
      };
      if (!this.queues.has(label.id)) this.queues.set(label.id, this.#queueOf(search, label, address));
    }
  }

  /** A scan of a large Redis takes minutes. If Redis is away, the scan reports it. */
  async #addListed(search: Search): Promise<void> {
    this.#add(search, (await search.reader.listed?.().catch(() => [])) ?? []);
  }

  async #run(search: Search): Promise<void> {
    const { reader, hasFinished } = search;
    const isKnown = (identity: string) => this.queues.has(this.#idOf(search, identity));
    const scanner = this.#scanners[!hasFinished ? 'first' : reader.listed ? 'fallback' : 'later'];
    search.slices = 0;
    async function* scanKeys(pattern: string) {
      for await (const keys of scanner(pattern)) {
        search.slices += 1;
        yield keys;
      }
    }
    try {
      for await (const addresses of reader.discover({ scanKeys, isKnown })) this.#add(search, addresses);
      search.hasFinished = true;
      search.error = undefined;
    } catch (error) {
      search.error = failureOf(error, this.#log).message;
    }
    search.endedAt = performance.now();
    search.running = undefined;
  }
}
