import { once } from 'node:events';
import { Redis } from 'ioredis';
import { translate, unavailable } from './errors.ts';

export const COMMAND_TIMEOUT_MS = 2000;
const LONGEST_RECONNECT_DELAY_MS = 400;

function withoutCredentials(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname === '/' ? '' : pathname}`;
}

/** One connection that fails fast: it keeps no command for later and sends none twice. */
export class RedisLink {
  /** The URL as it is safe to show. */
  readonly address: string;
  /** The quickest answer seen, taken as the network's part of any command's time. */
  roundTripMs = Infinity;

  readonly #client: Redis;
  #connecting: Promise<void> | undefined;
  #wrongDatabase: Error | undefined;

  constructor(url: string) {
    this.address = withoutCredentials(url);
    this.#client = new Redis(url, {
      protocol: 2,
      connectionName: 'queue-inspector',
      lazyConnect: true,
      enableReadyCheck: false,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      commandTimeout: COMMAND_TIMEOUT_MS,
      connectTimeout: COMMAND_TIMEOUT_MS,
      // Replaces a connection that a firewall dropped in silence.
      socketTimeout: 5 * COMMAND_TIMEOUT_MS,
      retryStrategy: (attempt) => Math.min(attempt * 50, LONGEST_RECONNECT_DELAY_MS),
    });
    this.#client.on('error', (error: Error) => {
      // ioredis reports a failed SELECT and then carries on in database 0.
      if (/DB index|SELECT is not allowed|'select'/i.test(error.message)) this.#wrongDatabase = error;
    });
    this.#client.on('close', () => (this.#wrongDatabase = undefined));
  }

  get database(): number {
    return Number(this.#client.options.db ?? 0);
  }

  /** Runs commands, and turns any failure into an `InspectorError`. */
  async send<Reply>(commands: (client: Redis) => Promise<Reply>): Promise<Reply> {
    if (this.#client.status !== 'ready') await (this.#connecting ??= this.#connect());
    if (this.#wrongDatabase) throw unavailable(this.#wrongDatabase);
    const startedAt = performance.now();
    try {
      const reply = await commands(this.#client);
      this.roundTripMs = Math.min(this.roundTripMs, performance.now() - startedAt);
      return reply;
    } catch (error) {
      throw translate(error);
    }
  }

  async ping(): Promise<void> {
    await this.send((client) => client.ping());
  }

  close(): void {
    this.#client.disconnect();
  }

  async #connect(): Promise<void> {
    try {
      const ready = once(this.#client, 'ready', { signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS) });
      // A failure also arrives as an `error` event, which rejects `ready`.
      if (this.#client.status === 'wait') this.#client.connect().catch(() => {});
      await ready;
    } catch (error) {
      throw unavailable(error);
    } finally {
      this.#connecting = undefined;
    }
  }
}
