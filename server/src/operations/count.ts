import { createHash } from 'node:crypto';
import type { Preview } from '@queue-inspector/shared/contracts';
import type { Batch, FrozenSet, FrozenSets } from '../scans/frozen-sets.ts';
import type { Order } from './order.ts';

const EXAMPLES_SHOWN = 3;
const SKIPPED_SHOWN = 10;

export type Count = Omit<Preview, 'copy'>;

export interface Counting {
  signal?: AbortSignal;
  /** Only a preview's jobs can be found again by their `before`. */
  isPreview?: boolean;
  onProgress?: (counted: number) => void;
}

function questionOf({ command, queue, subject }: Order): string {
  const parts = [queue.label.id, command.action, subject?.identity];
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}

function addTo(count: Count, { jobs }: Batch): void {
  for (const { id, obstacle, caution, example } of jobs) {
    if (obstacle) count.skips[obstacle] = (count.skips[obstacle] ?? 0) + 1;
    else count.count += 1;
    if (obstacle && count.skipped.length < SKIPPED_SHOWN) count.skipped.push({ id, reason: obstacle });
    if (!caution) continue;
    let note = count.cautions.find((known) => known.caution === caution);
    if (!note) count.cautions.push((note = { caution, count: 0, examples: [] }));
    note.count += 1;
    if (example && note.examples.length < EXAMPLES_SHOWN && !note.examples.includes(example))
      note.examples.push(example);
  }
}

/** Walks the jobs an order means and freezes them, so that the action touches these and no others. */
export async function freeze(
  order: Order,
  sets: FrozenSets,
  { signal, isPreview, onProgress }: Counting,
): Promise<{ count: Count; set: FrozenSet }> {
  const { graceMs = 0, before: given } = order.command;
  const before = Math.max(0, Math.min(Date.now() - graceMs, given ?? Infinity));
  // With no age asked for, none is checked: a producer whose clock runs ahead must not hide its jobs.
  const olderThan = graceMs > 0 || given !== undefined ? before : undefined;
  const count: Count = { count: 0, before, skips: {}, skipped: [], cautions: [] };

  const { subject, payload } = order;
  // A preview tells what would be skipped, and an edit records what it replaces.
  const pinned = isPreview || payload ? undefined : subject?.pinned;
  const slices = pinned ? [pinned] : subject?.candidates(olderThan, signal);

  async function* counted() {
    for await (const slice of slices ?? []) {
      signal?.throwIfAborted();
      addTo(count, slice);
      onProgress?.(count.count);
      yield slice;
    }
  }
  return { count, set: await sets.freeze(isPreview ? questionOf(order) : '', before, counted()) };
}

export function previewedSet(order: Order, sets: FrozenSets): FrozenSet | undefined {
  const { before } = order.command;
  return before === undefined ? undefined : sets.find(questionOf(order), before);
}
