import { backends } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';

/** The first word of a name: `mail` for `mail-eu`, `{mail}:7` and `mail12`. */
const findFirstWord = (name: string) => /\p{L}[\p{L}\p{M}]*/u.exec(name)?.[0] ?? 'Other';

export const groupings: { value: string; label: string; getName?: (queue: Queue) => string }[] = [
  { value: '', label: 'None' },
  { value: 'connection', label: 'Connection', getName: ({ connection }) => connection },
  { value: 'backend', label: 'Backend', getName: ({ backend }) => backends[backend].label },
  { value: 'prefix', label: 'Prefix', getName: ({ prefix }) => prefix || 'No prefix' },
  { value: 'stem', label: 'Name stem', getName: ({ name }) => findFirstWord(name) },
];

/** One row on screen: a group's heading over all its queues, or the queues that stand side by side. */
export interface Row {
  heading?: string;
  queues: Queue[];
}

function splitIntoRows(size: number, queues: Queue[]): Row[] {
  return Array.from({ length: Math.ceil(queues.length / size) }, (_, row) => ({
    queues: queues.slice(row * size, (row + 1) * size),
  }));
}

/** Groups come in the order of their first queues, so the worst group leads when the worst queue does. */
export function toRows(queues: Queue[], grouping: string, perRow: number): Row[] {
  const getName = groupings.find(({ value }) => value === grouping)?.getName;
  if (!getName) return splitIntoRows(perRow, queues);

  const groups = new Map<string, Queue[]>();
  for (const queue of queues) {
    const name = getName(queue);
    const members = groups.get(name) ?? [];
    members.push(queue);
    groups.set(name, members);
  }
  return [...groups].flatMap(([heading, members]) => [
    { heading, queues: members },
    ...splitIntoRows(perRow, members),
  ]);
}
