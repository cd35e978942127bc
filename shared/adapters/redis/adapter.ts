import type { BackendManifest } from '../../backends/index.ts';
import type {
  AdapterSettings,
  ReadCapabilities,
  Reader,
  WriteCapabilities,
  WriteGuard,
  Writer,
} from '../ports/index.ts';
import type { RedisConnection } from './connection.ts';

type Manifest = Pick<BackendManifest, 'unavailable'>;

/** Exactly the capabilities that the manifest does not call unavailable, so that the two cannot disagree. */
type Offered<All, Own extends Manifest> = Omit<All, keyof Own['unavailable']> &
  Partial<Record<keyof All & keyof Own['unavailable'], never>>;

export type ReaderFactory<Own extends Manifest> = (
  redis: RedisConnection,
  settings: AdapterSettings,
) => Reader & Offered<ReadCapabilities, Own>;

export type WriterFactory<Own extends Manifest> = (
  redis: RedisConnection,
  settings: AdapterSettings,
  guard: WriteGuard,
) => Offered<WriteCapabilities, Own>;

/** What each backend's folder provides. */
export interface Adapter {
  createReader: (redis: RedisConnection, settings: AdapterSettings) => Reader;
  createWriter: (redis: RedisConnection, settings: AdapterSettings, guard: WriteGuard) => Writer;
}
