import { createHash } from 'node:crypto';
import { readScript } from '@queue-inspector/lua';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { isMissingScript } from './errors.ts';
import type { RedisLink } from './link.ts';

/** Lua has one kind of table, so an empty list comes back as `{}`. */
export function luaList<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (Array.isArray(value) ? value : []), z.array(item));
}

/** One of our Lua scripts. It takes its arguments as one JSON object and answers in JSON. */
export class Script<Result> {
  readonly #source: string;
  readonly #digest: string;
  readonly #result: z.ZodType<Result>;

  constructor(path: string, result: z.ZodType<Result>) {
    this.#source = readScript(path);
    this.#digest = createHash('sha1').update(this.#source).digest('hex');
    this.#result = result;
  }

  async read(link: RedisLink, key: string, args: object = {}): Promise<Result> {
    return this.decode(await link.send((client) => this.evaluate(client, key, args)));
  }

  async evaluate(client: Redis, key: string, args: object): Promise<unknown> {
    const json = JSON.stringify(args);
    try {
      return await client.evalsha(this.#digest, 1, key, json);
    } catch (error) {
      if (!isMissingScript(error)) throw error;
      return client.eval(this.#source, 1, key, json);
    }
  }

  decode(reply: unknown): Result {
    return this.#result.parse(JSON.parse(String(reply)));
  }
}
