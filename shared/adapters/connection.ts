import { adapters } from './backends.ts';
import type { Connection, Endpoint } from './ports/index.ts';
import { RedisConnection } from './redis/connection.ts';
import { canListClients, readServerFacts } from './redis/facts.ts';
import { scanKeys } from './redis/scan.ts';

const opened = new WeakMap<Connection, RedisConnection>();

/** `share` is the most of a busy Redis's time that all its work may take. */
export function openConnection(endpoint: Endpoint, share?: number): Connection {
  const redis = new RedisConnection(endpoint, { share });
  const connection: Connection = {
    address: redis.address,
    database: redis.database,
    isUnverified: endpoint.tls?.rejectUnauthorized === false,
    clock: redis.clock,
    scheduler: redis.scheduler,
    ping: () => redis.ping(),
    readServerFacts: () => readServerFacts(redis),
    canListClients: () => canListClients(redis),
    scanKeys: (work, pattern) => scanKeys(redis, work, pattern),
    createReader: (backend, settings) => adapters[backend].createReader(redis, settings),
    close: () => redis.close(),
  };
  opened.set(connection, redis);
  return connection;
}

/** Not part of the port, so that holding a connection is not enough to write. */
export function unwrap(connection: Connection): RedisConnection {
  const redis = opened.get(connection);
  if (!redis) throw new Error('That connection was not made by openConnection.');
  return redis;
}
