import type { Queue, Snapshot } from '@queue-inspector/shared/contracts';

type Counted = Pick<Queue, 'counts' | 'states' | 'tally'>;

/** The jobs that wait for a worker, paused or not. */
export function countBacklog({ counts }: Counted): number | null {
  return counts.waiting === null ? null : counts.waiting + (counts.paused ?? 0);
}

/** A count that is still under way rises by itself, and says nothing of the queue. */
export function sumWholeCounts({ states, tally }: Counted, names: readonly string[]): number | null {
  let sum = 0;
  for (const name of names) {
    const count = states[name];
    if (count === undefined || (tally?.partial && tally.states.includes(name))) return null;
    sum += count;
  }
  return names.length > 0 ? sum : null;
}

/** The time of a snapshot on the clock of a queue's Redis, which its ages are measured on. */
export function toRedisTime({ sampledAt, connections }: Snapshot, { connection }: Queue): number {
  return sampledAt + (connections.find(({ name }) => name === connection)?.clockSkewMs ?? 0);
}
