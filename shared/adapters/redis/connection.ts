import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster, type Redis } from 'ioredis';
import type { Endpoint } from '../ports/index.ts';
import { Scheduler } from '../scheduler/scheduler.ts';
import type { Requests } from '../scheduler/traffic.ts';
import { describeEndpoint, type Client, clusterClient, COMMAND_TIMEOUT_MS, singleClient } from './clients.ts';
import { RedisClock } from './clock.ts';
import { isSlotMoving, translate, unavailable, unlessRefused } from './errors.ts';

/** How long a command waits for its queue to arrive on another node of a cluster. */
const SLOT_PATIENCE_MS = 1000;
/** How long a new connection to a cluster waits for a master that may be down. */
const NODE_PATIENCE_MS = 500;

const FAR_MS = 3;
/** The most that Redis reads from a socket at once. */
const READ_BYTES = 16 * 1024;

/** One connection that fails fast, to a single server, a master behind Sentinel, or a cluster. */
export class RedisConnection {
  /** Safe to show. */
  readonly address: string;
  readonly database: number;
  readonly scheduler: Scheduler;
  /** The quickest answer seen, taken as the network's part of any command's time. */
  roundTripMs = Infinity;

  readonly clock = new RedisClock(async () => {
    const [seconds, micros] =
      (await this.#askAnyMaster((master) => master.time().catch(unlessRefused))) ?? [];
    return seconds === undefined ? undefined : Number(seconds) * 1000 + Number(micros) / 1000;
  });

  readonly #endpoint: Endpoint;
  readonly #siblings = new Set<RedisConnection>();
  /** Of this connection and its siblings. */
  readonly #sent: { requests: number };
  #client: Client;
  #forWrites: RedisConnection | undefined;
  #knowsMode = false;
  #attempts = 0;
  #isClosed = false;
  #connecting: Promise<void> | undefined;
  #wrongDatabase: Error | undefined;

  constructor(endpoint: Endpoint, { share, parent }: { share?: number; parent?: RedisConnection } = {}) {
    this.scheduler = parent?.scheduler ?? new Scheduler(this, share);
    this.#sent = parent ? parent.#sent : { requests: 0 };
    this.address = describeEndpoint(endpoint);
    this.database = endpoint.db;
    this.#endpoint = endpoint;
    this.#client = this.#watched(singleClient(endpoint, 0));
  }

  /** Known once a command has been sent. */
  get isCluster(): boolean {
    return this.#client instanceof Cluster;
  }

  get isFar(): boolean {
    return this.roundTripMs >= FAR_MS && this.roundTripMs < Infinity;
  }

  /** Runs commands, and turns any failure into an `InspectorError`. Those that are `pipelined` share one write with others. */
  async send<Reply>(commands: (client: Client) => Promise<Reply>, how?: 'pipelined'): Promise<Reply> {
    await this.#connected();
    for (const askedAt = performance.now(); ; await sleep(50)) {
      const startedAt = performance.now();
      try {
        return await this.#measure(commands, how);
      } catch (error) {
        if (!isSlotMoving(error) || startedAt - askedAt > SLOT_PATIENCE_MS) throw translate(error);
      }
    }
  }

  /** The servers that hold keys, for commands that name none. Use each through `send`. */
  async masters(): Promise<Redis[]> {
    await this.#connected();
    return this.#client instanceof Cluster ? this.#client.nodes('master') : [this.#client];
  }

  async ping(): Promise<void> {
    const sentAt = performance.now();
    await this.#askAnyMaster((master) => master.ping());
    this.#noteRoundTrip(sentAt);
  }

  /** Counts reads from sockets, since the count of commands includes those inside our scripts. */
  async countRequests(): Promise<Requests | undefined> {
    let own = 0;
    const stats = await this.send((client) => {
      own = this.#sent.requests;
      return client.info('stats').catch(unlessRefused);
    });
    return stats === undefined
      ? undefined
      : { all: Number(/^total_reads_processed:(\d+)/m.exec(stats)?.[1]), own };
  }

  /** Writes have a connection of their own, so that a pause never queues behind reads. */
  get forWrites(): RedisConnection {
    return (this.#forWrites ??= this.openSibling());
  }

  /** A second connection to the same Redis, which has this one's scheduler and closes with it. */
  openSibling(): RedisConnection {
    if (this.#isClosed) throw unavailable('the connection is closed');
    for (const sibling of this.#siblings) if (sibling.#isClosed) this.#siblings.delete(sibling);
    const sibling = new RedisConnection(this.#endpoint, { parent: this });
    this.#siblings.add(sibling);
    return sibling;
  }

  close(): void {
    for (const sibling of this.#siblings) sibling.close();
    this.#isClosed = true;
    this.#client.disconnect();
  }

  /** Sends, and notes how long that took and about how many reads of Redis's. */
  async #measure<Reply>(commands: (client: Client) => Promise<Reply>, how?: 'pipelined'): Promise<Reply> {
    const socket = this.#client instanceof Cluster ? undefined : this.#client.stream;
    if (how && socket?.writableCorked) return commands(this.#client);
    const [sentAt, before] = [performance.now(), socket?.bytesWritten ?? 0];
    const answer = commands(this.#client);
    const bytes = (socket?.bytesWritten ?? 0) - before;
    this.#sent.requests += Math.ceil(bytes / READ_BYTES);
    const reply = await answer;
    // A caller may have had nothing to ask.
    if (bytes > 0) this.#noteRoundTrip(sentAt);
    if (!how) this.scheduler.noteAnswer(sentAt);
    return reply;
  }

  #noteRoundTrip(sentAt: number): void {
    this.roundTripMs = Math.min(this.roundTripMs, performance.now() - sentAt);
  }

  /** One master that is down leaves the queues of the others in reach. */
  async #askAnyMaster<Reply>(ask: (master: Redis) => Promise<Reply>): Promise<Reply> {
    const masters = await this.masters();
    return this.send(() =>
      Promise.any(masters.map(ask)).catch(({ errors }: AggregateError) => Promise.reject(errors[0])),
    );
  }

  #watched(client: Client): Client {
    client.on('error', (error: Error) => {
      // ioredis reports a failed SELECT and then carries on in database 0.
      if (/DB index|SELECT is not allowed|'select'/i.test(error.message)) this.#wrongDatabase = error;
    });
    client.on('close', () => (this.#wrongDatabase = undefined));
    return client;
  }

  #replaceClient(client: Client): void {
    this.#client.disconnect();
    if (!this.#isClosed) this.#client = this.#watched(client);
  }

  async #connected(): Promise<void> {
    if (this.#connecting || this.#client.status !== 'ready' || !this.#knowsMode)
      await (this.#connecting ??= this.#connect());
    if (this.#wrongDatabase) throw unavailable(this.#wrongDatabase);
  }

  async #connect(): Promise<void> {
    const signal = AbortSignal.timeout(COMMAND_TIMEOUT_MS);
    try {
      await (this.#knowsMode ? this.#ready(signal) : this.#reachAnyNode(signal));
      if (!this.#knowsMode) await this.#learnMode(signal);
    } catch (error) {
      throw unavailable(error);
    } finally {
      this.#connecting = undefined;
    }
  }

  async #reachAnyNode(signal: AbortSignal): Promise<void> {
    for (let others = this.#endpoint.nodes?.length ?? 0; ; others--) {
      try {
        return await this.#ready(signal);
      } catch (error) {
        if (this.#endpoint.nodes) this.#replaceClient(singleClient(this.#endpoint, ++this.#attempts));
        if (others === 0 || signal.aborted) throw error;
      }
    }
  }

  async #ready(signal: AbortSignal): Promise<void> {
    if (this.#client.status === 'ready') return;
    const ready = once(this.#client, 'ready', { signal });
    // A failure also arrives as an `error` event, which rejects `ready`.
    if (this.#client.status === 'wait') this.#client.connect().catch(() => {});
    await ready;
  }

  /** One node of a cluster would pass for a Redis that has only some of the queues. */
  async #learnMode(signal: AbortSignal): Promise<void> {
    const reply = await this.#client.call('HELLO').catch(unlessRefused);
    const mode: unknown = Array.isArray(reply) ? reply[reply.indexOf('mode') + 1] : undefined;
    if (mode === 'sentinel')
      throw new Error(
        'that address is a Sentinel. List it under `sentinels`, with the master’s name as the host',
      );
    if (this.#wrongDatabase) throw this.#wrongDatabase;
    this.#knowsMode = true;
    if (mode !== 'cluster') return;
    const cluster = clusterClient(this.#endpoint);
    this.#replaceClient(cluster);
    await this.#ready(signal);
    // A node connects on its first command, and ioredis turns away any other until it has.
    const connected = Promise.allSettled(cluster.nodes('master').map((master) => master.ping()));
    await Promise.race([connected, sleep(NODE_PATIENCE_MS, undefined, { ref: false })]);
  }
}
