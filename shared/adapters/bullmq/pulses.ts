import { z } from 'zod';
import type { QueueAddress } from '../adapter.ts';
import type { RedisLink } from '../redis/link.ts';
import { BinaryScript } from '../redis/script.ts';
import { metaKey } from './keys.ts';

const pulses = new BinaryScript('bullmq/pulses', z.array(z.number()));

const QUEUES_AT_ONCE = 250;
const FIGURES = 3;

export async function readPulses(
  link: RedisLink,
  queues: QueueAddress[],
  countWorkers: (queue: QueueAddress) => Promise<number | null>,
): Promise<string[]> {
  const figures: number[] = [];
  for (let from = 0; from < queues.length; from += QUEUES_AT_ONCE)
    figures.push(...(await pulses.read(link, queues.slice(from, from + QUEUES_AT_ONCE).map(metaKey))));
  const workers = await Promise.all(queues.map(countWorkers));
  return workers.map((count, index) =>
    [count, ...figures.slice(index * FIGURES, (index + 1) * FIGURES)].join(),
  );
}
