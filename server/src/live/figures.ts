import { backends, type BackendName } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';

type Counted = Pick<Queue, 'counts' | 'states' | 'tally'>;

/** The jobs that wait for a worker, paused or not. */
export function backlogOf({ counts }: Counted): number | null {
  return counts.waiting === null ? null : counts.waiting + (counts.paused ?? 0);
}

/** A count that is still under way rises by itself, and says nothing of the queue. */
export function wholeCountOf({ states, tally }: Counted, names: readonly string[]): number | null {
  let sum = 0;
  for (const name of names) {
    const count = states[name];
    if (count === undefined || (tally?.partial && tally.states.includes(name))) return null;
    sum += count;
  }
  return names.length > 0 ? sum : null;
}

/** Null where the backend does not keep jobs that are between attempts apart. */
export function retryingOf(sample: Counted, backend: BackendName): number | null {
  const states = backends[backend].states.filter(({ callout }) => callout?.trouble);
  return wholeCountOf(
    sample,
    states.map(({ name }) => name),
  );
}
