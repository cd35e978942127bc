import { repeat } from './timing.ts';

/** Many small queues. Returns their names, in alphabetical order. */
export async function addQueues(store, size: number) {
  const queues = Array.from({ length: size }, (_, index) => `queue-${String(index + 1).padStart(4, '0')}`);
  await store.add('waiting', 20, { queues });
  await store.add('delayed', 5, { queues });
  await store.add('failed', 5, { queues });
  return queues;
}

/** The last 5% of the queues. */
export const busyFew = (queues: string[]) => queues.slice(-Math.ceil(queues.length / 20));

/** Gives each queue a new job every second. */
export const keepBusy = (store, queues: string[]) => repeat(1000, () => store.enqueue(queues));
