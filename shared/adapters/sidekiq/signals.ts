import { z } from 'zod';
import { InspectorError } from '../../contracts/index.ts';
import type { ActionOptions } from '../../contracts/index.ts';
import type { Change, QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { Script } from '../redis/script.ts';
import { toChange, type Write } from '../redis/write.ts';
import { namespacedKey, toQueueName } from './keys.ts';
import { readProcesses } from './processes.ts';

const send = new Script('sidekiq/signal', z.boolean());

const conflict = (message: string) => new InspectorError('conflict', message);

/** What a process says of itself never changes, so only its being alive is left for the script to check. */
export const signalling =
  (redis: RedisConnection, write: Write, signal: 'TSTP' | 'TERM') =>
  async (queue: QueueAddress, { target: identity = '' }: ActionOptions): Promise<Change> => {
    const [process] = await readProcesses(redis, queue.prefix, [identity]);
    if (!process?.queues.has(toQueueName(queue)))
      throw conflict('No live process with that id serves this queue. It may have stopped.');
    if (process.info.embedded)
      throw conflict('That Sidekiq is embedded in another program, and takes no signals.');

    const keys = ['processes', identity, `${identity}-signals`].map((name) =>
      namespacedKey(queue.prefix, name),
    );
    return toChange(await write(send, keys, { identity, signal }));
  };
