import { createHash } from 'node:crypto';
import {
  keyScanner,
  Pacer,
  type QueueAddress,
  type Reader,
  readers,
  RedisLink,
} from '@queue-inspector/shared/adapters';
import type { BackendName } from '@queue-inspector/shared/backends';
import type { QueueLabel } from '@queue-inspector/shared/contracts';
import type { Settings } from '../../config/settings.ts';
import { toFailure } from '../../lib/failures.ts';
import type { Log } from '../../lib/log.ts';
import { redacting } from '../redaction/reader.ts';
import { Redactor } from '../redaction/redactor.ts';
import { Discovery } from './discovery.ts';

/** An application that is at work keeps two thirds of Redis's time. */
const SCAN_BUDGET = { share: 1 / 3, quietShare: 1, burstMs: 20 };

export interface KnownQueue {
  label: QueueLabel;
  address: QueueAddress;
  reader: Reader;
  /** Only for what is recorded in the ledger. */
  unmasked: Reader;
  /** The one budget of Redis time for all long reads on its connection. */
  pacer: Pacer;
  clock: RedisLink['clock'];
}

interface Backend {
  name: BackendName;
  reader: Reader;
  unmasked: Reader;
  search: Discovery;
}

/** One Redis connection, and the queues found on it. */
export class Source {
  readonly name: string;
  readonly link: RedisLink;
  readonly queues = new Map<string, KnownQueue>();
  readonly #backends: Backend[];
  readonly #pacer: Pacer;

  constructor({ name, endpoint }: Settings['connections'][number], settings: Settings, log: Log) {
    this.name = name;
    this.link = new RedisLink(endpoint);
    this.#pacer = new Pacer(this.link, SCAN_BUDGET);
    // Until the first search ends, an operator is looking at an empty grid.
    const scanners = {
      first: keyScanner(this.link, 0.5),
      later: keyScanner(this.link, 0.015),
      fallback: keyScanner(this.link, 0.005),
    };
    const redactor = new Redactor(settings.redaction);
    this.#backends = settings.backends.map((name) => {
      const unmasked = readers[name](this.link, settings.adapters);
      const search = new Discovery(unmasked, {
        scanners,
        isKnown: (identity) => this.queues.has(this.#idOf(name, identity)),
        add: (addresses) => this.#add(backend, addresses),
        explain: (error) => toFailure(error, log).message,
      });
      const backend: Backend = { name, unmasked, reader: redacting(unmasked, redactor), search };
      return backend;
    });
  }

  get searched(): string[] {
    return this.#backends.map(({ reader }) => reader.searched);
  }

  get hasSearchedAll(): boolean {
    return this.#backends.every(({ search }) => search.hasFinished);
  }

  get searchError(): string | undefined {
    return this.#backends.find(({ search }) => search.error)?.search.error;
  }

  /** Looks for new queues now. Never rejects. */
  async discover(): Promise<void> {
    await Promise.all(this.#backends.map(({ search }) => search.hurry()));
  }

  /** Keeps up the routine search for new queues. Never rejects. */
  async keepDiscovering(): Promise<void> {
    await Promise.all(this.#backends.map(({ search }) => search.keepUp()));
  }

  /** A queue that is no longer listed, from what was kept of it. */
  recall(label: QueueLabel, address: QueueAddress): KnownQueue | undefined {
    const backend = this.#backends.find(({ name }) => name === label.backend);
    return backend && this.#queueOf(backend, label, address);
  }

  #queueOf({ reader, unmasked }: Backend, label: QueueLabel, address: QueueAddress): KnownQueue {
    return { label, address, reader, unmasked, pacer: this.#pacer, clock: this.link.clock };
  }

  #idOf(backend: BackendName, identity: string): string {
    return createHash('sha256')
      .update(JSON.stringify([this.name, backend, identity]))
      .digest('hex')
      .slice(0, 16);
  }

  #add(backend: Backend, addresses: QueueAddress[]): void {
    for (const address of addresses) {
      const { identity, prefix, name } = address;
      const id = this.#idOf(backend.name, identity);
      const label = { id, connection: this.name, backend: backend.name, prefix, name };
      if (!this.queues.has(id)) this.queues.set(id, this.#queueOf(backend, label, address));
    }
  }
}
