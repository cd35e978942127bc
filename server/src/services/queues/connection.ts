import { createHash } from 'node:crypto';
import {
  type Clock,
  type Connection,
  openConnection,
  type QueueAddress,
  type Reader,
  type Scheduler,
} from '@queue-inspector/shared/adapters';
import type { BackendName } from '@queue-inspector/shared/backends';
import type { QueueLabel } from '@queue-inspector/shared/contracts';
import { LRUCache } from 'lru-cache';
import type { Settings } from '../../config/settings.ts';
import { toFailure } from '../../lib/failures.ts';
import type { Log } from '../../lib/log.ts';
import type { FoundQueue } from '../../storage/history/connection-store.ts';
import { redacting } from '../redaction/reader.ts';
import { Redactor } from '../redaction/redactor.ts';
import { Discovery } from './discovery.ts';
import { SharedScan } from './shared-scan.ts';

const UNVERIFIED = 'TLS is unverified: the connection is encrypted, but takes any certificate.';

const MOST_QUICK_SLICES = 50;

export interface KnownQueue {
  label: QueueLabel;
  address: QueueAddress;
  reader: Reader;
  /** Only for what is recorded in the ledger. */
  unmasked: Reader;
  connection: Connection;
  scheduler: Scheduler;
  clock: Clock;
}

interface Backend {
  name: BackendName;
  reader: Reader;
  unmasked: Reader;
  discovery: Discovery;
  toId: (identity: string) => string;
}

/** One Redis connection, and the queues found on it. */
export class KnownConnection {
  readonly name: string;
  readonly redis: Connection;
  readonly queues = new Map<string, KnownQueue>();
  /** While nobody watches and the settings ask for it: for how long to leave Redis alone. Otherwise 0. */
  restMs = 0;
  /** The address that another console on the same store records under this name, if it differs. */
  namesake: string | undefined;
  readonly #backends: Backend[];

  constructor({ name, endpoint }: Settings['connections'][number], settings: Settings, log: Log) {
    this.name = name;
    this.redis = openConnection(endpoint, settings.redisShare);
    const redactor = new Redactor(settings.redaction);
    this.#backends = settings.backends.map((name) => {
      const unmasked = this.redis.createReader(name, settings.adapters);
      // A backend that lists its queues names them all every second.
      const ids = new LRUCache<string, string>({
        max: 20_000,
        memoMethod: (identity) => this.#toId(name, identity),
      });
      const toId = (identity: string) => ids.memo(identity);
      const discovery = new Discovery(unmasked, {
        scanKeys: (work, pattern) => this.redis.scanKeys(work, pattern),
        isKnown: (identity) => this.queues.has(toId(identity)),
        add: (addresses) => this.#add(backend, addresses),
        readRestMs: () => this.restMs,
        explain: (error) => toFailure(error, log).message,
      });
      const reader = redacting(unmasked, redactor, this.redis.scheduler);
      const backend: Backend = { name, unmasked, reader, discovery, toId };
      return backend;
    });
  }

  get searched(): string[] {
    return this.#backends.map(({ reader }) => reader.searched);
  }

  /** What an operator should know of how it is reached. */
  get warnings(): string[] {
    const leftOut = this.#backends.flatMap(({ reader }) => reader.whyLeftOut?.() ?? []);
    const shared =
      this.namesake &&
      `Another console on this store keeps the history and alerts of a connection with this name, at ${this.namesake}. If that is another Redis, name the two apart: their queues have the same ids.`;
    return [this.redis.isUnverified && UNVERIFIED, shared, ...leftOut].flatMap((warning) => warning || []);
  }

  get hasSearchedAll(): boolean {
    return this.#backends.every(({ discovery }) => discovery.hasFinished);
  }

  /** Whether a search of its keys would take longer than anybody waits. */
  get isLarge(): boolean {
    return this.#backends.some(({ discovery }) => discovery.slicesOfLastPass > MOST_QUICK_SLICES);
  }

  get searchError(): string | undefined {
    return this.#backends.find(({ discovery }) => discovery.error)?.discovery.error;
  }

  /** Looks for new queues now. Never rejects. */
  async discover(): Promise<void> {
    const shared = this.#prepareScan();
    await Promise.all(this.#backends.map(({ discovery }) => discovery.hurry(shared)));
  }

  /** Keeps up the routine search for new queues. Never rejects. */
  async keepDiscovering(): Promise<void> {
    const shared = this.#prepareScan();
    await Promise.all(this.#backends.map(({ discovery }) => discovery.keepUp(shared)));
  }

  /** Lists the queues that an earlier process has found. */
  restore(queues: FoundQueue[]): void {
    for (const backend of this.#backends)
      this.#add(
        backend,
        queues.flatMap(({ backend: name, ...address }) => (name === backend.name ? address : [])),
      );
  }

  /** A queue that is no longer listed, from what was kept of it. */
  recall(label: QueueLabel, address: QueueAddress): KnownQueue | undefined {
    const backend = this.#backends.find(({ name }) => name === label.backend);
    return backend && this.#toQueue(backend, label, address);
  }

  #prepareScan(): SharedScan {
    return new SharedScan((pattern) =>
      this.redis.scanKeys(this.hasSearchedAll ? 'discovery' : 'first-discovery', pattern),
    );
  }

  #toQueue({ reader, unmasked }: Backend, label: QueueLabel, address: QueueAddress): KnownQueue {
    const { scheduler, clock } = this.redis;
    return { label, address, reader, unmasked, connection: this.redis, scheduler, clock };
  }

  #toId(backend: BackendName, identity: string): string {
    return createHash('sha256')
      .update(JSON.stringify([this.name, backend, identity]))
      .digest('hex')
      .slice(0, 16);
  }

  #add(backend: Backend, addresses: QueueAddress[]): void {
    for (const address of addresses) {
      const { identity, prefix, name } = address;
      const id = backend.toId(identity);
      if (this.queues.has(id)) continue;
      const label = { id, connection: this.name, backend: backend.name, prefix, name };
      this.queues.set(id, this.#toQueue(backend, label, address));
    }
  }
}
