import { z } from 'zod';
import type { Detail } from '../../contracts/index.ts';
import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { luaList, Script } from '../redis/script.ts';
import { encodePayload } from '../common/text.ts';
import { jobKey, metaKey } from './keys.ts';

const EXTRA_BYTES = 2 * 1024 * 1024;

const labels = { progress: 'Progress', returnvalue: 'Return value' };

const measure = new Script(
  'bullmq/job-extras',
  z.object({ logLines: z.number(), inFlow: z.boolean(), sizes: luaList(z.number()) }),
);

/** What the drawer shows of a job besides its payload and its failures. */
export async function readJobExtras(
  redis: RedisConnection,
  queue: QueueAddress,
  id: string,
): Promise<Pick<Detail, 'extras' | 'logLines' | 'inFlow'>> {
  const { sizes, ...rest } = await measure.read(redis, metaKey(queue), { id, fields: Object.keys(labels) });

  async function read(field: string, bytes = 0): Promise<Buffer | null> {
    if (bytes > EXTRA_BYTES) return Buffer.from(`Too large to show: ${bytes} bytes`);
    return bytes === 0 ? null : redis.send((client) => client.hgetBuffer(jobKey(queue, id), field));
  }

  const extras: Detail['extras'] = [];
  for (const [index, [field, label]] of Object.entries(labels).entries()) {
    const stored = await read(field, sizes[index]);
    const { payload: text, payloadEncoding: encoding } = encodePayload(stored ?? Buffer.alloc(0));
    // A handler that returns nothing leaves `null`.
    if (stored && text !== 'null') extras.push({ label, text, encoding });
  }
  return { ...rest, extras };
}
