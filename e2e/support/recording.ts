import { isUtf8 } from 'node:buffer';
import type { Redis } from 'ioredis';

/** Readable where it can be, so that a recording's diff can be reviewed. */
type Bytes = string | { base64: string };

export interface Recording {
  recordedAt: number;
  /** `parts` are the arguments of the one command that writes the key. */
  keys: { key: string; type: keyof typeof commands; parts: Bytes[] }[];
}

const commands = { string: 'set', list: 'rpush', set: 'sadd', zset: 'zadd', hash: 'hset' };

const readers: Record<keyof typeof commands, (client: Redis, key: string) => Promise<Buffer[]>> = {
  string: async (client, key) => [(await client.getBuffer(key)) ?? Buffer.alloc(0)],
  list: (client, key) => client.lrangeBuffer(key, 0, -1),
  set: async (client, key) => (await client.smembersBuffer(key)).sort((a, b) => a.compare(b)),
  zset: async (client, key) => (await client.zrevrangeBuffer(key, 0, -1, 'WITHSCORES')).reverse(),
  hash: async (client, key) =>
    Object.entries(await client.hgetallBuffer(key)).flatMap(([field, value]) => [Buffer.from(field), value]),
};

const toBytes = (part: Buffer): Bytes =>
  isUtf8(part) ? part.toString() : { base64: part.toString('base64') };

export const toBuffer = (part: Bytes) =>
  typeof part === 'string' ? Buffer.from(part) : Buffer.from(part.base64, 'base64');

/** Every key but the streams, byte for byte, without its time to live. */
export async function record(client: Redis): Promise<Recording> {
  const recording: Recording = { recordedAt: Date.now(), keys: [] };
  for (const key of (await client.keys('*')).sort()) {
    const type = (await client.type(key)) as keyof typeof commands | 'stream';
    if (type === 'stream') continue;
    recording.keys.push({ key, type, parts: (await readers[type](client, key)).map(toBytes) });
  }
  return recording;
}

export async function replay(client: Redis, { keys }: Pick<Recording, 'keys'>): Promise<void> {
  for (const { key, type, parts } of keys) await client.call(commands[type], [key, ...parts.map(toBuffer)]);
}
