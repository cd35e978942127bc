import { createHash } from 'node:crypto';
import { readScript } from '@queue-inspector/lua';
import { z } from 'zod';
import type { Client } from './clients.ts';
import { isMissingScript } from './errors.ts';
import type { RedisConnection } from './connection.ts';

/** Lua has one kind of table, so an empty list comes back as `{}`. */
export function luaList<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (Array.isArray(value) ? value : []), z.array(item));
}

export type Keys = string | string[];

/**
 * One of our Lua scripts. It takes one JSON object of named arguments, then any `raw` bytes, and returns
 * JSON.
 */
export class Script<Result> {
  protected readonly result: z.ZodType<Result>;
  readonly #source: string;
  readonly #digest: string;

  constructor(path: string, result: z.ZodType<Result>) {
    this.result = result;
    this.#source = readScript(path);
    this.#digest = createHash('sha1').update(this.#source).digest('hex');
  }

  async read(redis: RedisConnection, keys: Keys, args: object = {}, raw?: Buffer[]): Promise<Result> {
    return this.decode(await redis.send((client) => this.evaluate(client, keys, args, raw)));
  }

  async evaluate(client: Client, keys: Keys, args: object, raw: Buffer[] = []): Promise<unknown> {
    const declared = [keys].flat();
    const rest = [declared.length, ...declared, JSON.stringify(args), ...raw];
    try {
      return await client.callBuffer('evalsha', [this.#digest, ...rest]);
    } catch (error) {
      if (!isMissingScript(error)) throw error;
      return client.callBuffer('eval', [this.#source, ...rest]);
    }
  }

  decode(reply: unknown): Result {
    return this.result.parse(JSON.parse(String(reply)));
  }
}

/** A script that returns a Redis reply, whose strings arrive as Buffers. JSON would mangle binary data. */
export class BinaryScript<Result> extends Script<Result> {
  override decode(reply: unknown): Result {
    return this.result.parse(reply);
  }
}

const Attached = z.tuple([z.instanceof(Buffer), z.custom<Buffer[]>(Array.isArray)]);

/** A script that returns JSON with bytes beside it, by way of `lua/common/bytes.lua`. */
export class AttachingScript<Answer> extends BinaryScript<{ answer: Answer; attachments: Buffer[] }> {
  constructor(path: string, answer: z.ZodType<Answer>) {
    super(
      path,
      Attached.transform(([json, attachments]) => ({
        answer: answer.parse(JSON.parse(String(json))),
        attachments,
      })),
    );
  }
}

/** The cells of `lua/common/cells.lua`. Checking each would cost more than all else that a scan does with it. */
export const takeCells = <Cell>(attachments: Buffer[]): Cell[] => JSON.parse(String(attachments.pop()));
