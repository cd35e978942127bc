import type { Client } from './clients.ts';
import { unlessRefused } from './errors.ts';
import type { RedisLink } from './link.ts';

/** Beyond this many bytes a second, a message counting as 200 more, it stops until it is next asked. */
const MOST_BYTES = 4 * 1024 * 1024;
const MESSAGE_BYTES = 200;
/** How long it listens for a caller that no longer asks, and how long a refusal stands. */
const PATIENCE_MS = 90_000;

interface Handlers {
  onMessage: (channel: string, message: string) => void;
  /** Messages may have been missed. */
  onGap: () => void;
}

/** Listens to channels on a connection of its own, which it opens on first use. */
export class Subscriber {
  readonly #parent: RedisLink;
  readonly #handlers: Handlers;
  #open: { link: RedisLink; client?: Client; names: Set<string> } | undefined;
  #askedAt = 0;
  #refusedAt = -Infinity;
  #second = { startedAt: 0, bytes: 0 };

  constructor(parent: RedisLink, handlers: Handlers) {
    this.#parent = parent;
    this.#handlers = handlers;
  }

  /** Answers whether Redis allows it. */
  async listen(channels: string[], pattern: string): Promise<boolean> {
    this.#askedAt = performance.now();
    if (this.#askedAt - this.#refusedAt < PATIENCE_MS) return false;
    const open = (this.#open ??= { link: this.#parent.openSibling(), names: new Set() });
    if (channels.every((channel) => open.names.has(channel))) return true;

    const isAllowed = await open.link.send(async (client) => {
      if (open.client !== client) this.#attach((open.client = client), open.link);
      return Promise.all([client.subscribe(...channels), client.psubscribe(pattern)]).catch(unlessRefused);
    });
    if (isAllowed) for (const channel of channels) open.names.add(channel);
    else {
      this.#refusedAt = performance.now();
      this.#close(open.link);
    }
    return Boolean(isAllowed);
  }

  #attach(client: Client, link: RedisLink): void {
    client.on('message', (channel: string, message: string) => this.#receive(link, channel, message));
    client.on('pmessage', (_: string, channel: string, message: string) =>
      this.#receive(link, channel, message),
    );
    client.on('close', () => this.#close(link));
  }

  #receive(link: RedisLink, channel: string, message: string): void {
    if (this.#open?.link !== link) return;
    const now = performance.now();
    if (now - this.#second.startedAt > 1000) this.#second = { startedAt: now, bytes: 0 };
    this.#second.bytes += message.length + MESSAGE_BYTES;
    this.#handlers.onMessage(channel, message);
    if (this.#second.bytes > MOST_BYTES || now - this.#askedAt > PATIENCE_MS) this.#close(link);
  }

  #close(link: RedisLink): void {
    if (this.#open?.link !== link) return;
    this.#open = undefined;
    link.close();
    this.#handlers.onGap();
  }
}
