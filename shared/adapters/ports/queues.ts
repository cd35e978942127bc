import type { BackendName } from '../../backends/index.ts';

/** A queue within one connection and backend. */
export interface QueueAddress {
  /** Unique and stable, even where the split into prefix and name is a guess. Opaque outside the adapter. */
  identity: string;
  prefix: string;
  name: string;
}

/** What the config file can say about a queue that Redis cannot. */
export interface QueueSettings {
  concurrency?: number;
  /** Which of a backend's libraries owns it. */
  library?: string;
  libraryMajor?: number;
}

export interface AdapterSettings {
  prefixes: Partial<Record<BackendName, string>>;
  queues: { get(name: string): QueueSettings | undefined };
}

export interface DiscoveryTools {
  /** Yields the keys that match a glob, and maybe others, in slices that leave Redis time for its real work. */
  scanKeys: (pattern: string) => AsyncIterable<string[]>;
  isKnown: (identity: string) => boolean;
}
