import { clip } from '@queue-inspector/shared/adapters';

export function addTo<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** Node 20 has no `Map.groupBy`. */
export function groupBy<Item>(items: Item[], toKey: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = toKey(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function commonest<Key>(counts: Map<Key, number>, limit: number): [Key, number][] {
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, limit);
}

/** For text that is kept: a piece of a string holds the whole of it in memory, and a copy does not. */
export const copyClipped = (text: string) => Buffer.from(clip(text)).toString();
