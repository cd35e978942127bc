import { createHash } from 'node:crypto';
import type { Preview } from '@queue-inspector/shared/contracts';
import type { Batch, FrozenSet, FrozenSets } from '../../storage/job-sets/job-sets.ts';
import { invalid } from './checks.ts';
import type { Order } from './order.ts';

const EXAMPLES_SHOWN = 3;
const SKIPPED_SHOWN = 10;

export type Count = Omit<Preview, 'copy'>;

export interface Counting {
  signal?: AbortSignal;
  /** Only a preview's jobs can be found again by their `before`. */
  isPreview?: boolean;
  /** Measures each job's copy, for the set's `bytes`. */
  withSizes?: boolean;
  onProgress?: (counted: number) => void;
}

function questionOf({ command, queue, subject }: Order): string {
  const parts = [queue.label.id, command.action, subject?.identity];
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}

function addTo(count: Count, { state, jobs }: Batch): void {
  let inState = count.states.find((known) => known.state === state);
  for (const { id, skipReason, caution, example } of jobs) {
    if (!inState) count.states.push((inState = { state, count: 0, notFailing: 0 }));
    if (skipReason) {
      count.skips[skipReason] = (count.skips[skipReason] ?? 0) + 1;
      if (skipReason === 'not-failing') inState.notFailing += 1;
    } else {
      count.count += 1;
      inState.count += 1;
    }
    if (skipReason && count.skipped.length < SKIPPED_SHOWN) count.skipped.push({ id, reason: skipReason });
    if (!caution) continue;
    let note = count.cautions.find((known) => known.caution === caution);
    if (!note) count.cautions.push((note = { caution, count: 0, examples: [] }));
    note.count += 1;
    if (example && note.examples.length < EXAMPLES_SHOWN && !note.examples.includes(example))
      note.examples.push(example);
  }
}

/** A time that was ignored would have the command take newer jobs than it says. */
function requireAgeIsHeld({ command: { action, before }, subject }: Order): void {
  if (before !== undefined && subject?.ignoresAge)
    throw invalid(`${action} cannot be limited to a time. Give the \`before\` of its own preview, or none.`);
}

/** Walks the jobs an order means and freezes them, so that the action touches these and no others. */
export async function freeze(
  order: Order,
  sets: FrozenSets,
  { signal, isPreview, withSizes, onProgress }: Counting,
): Promise<{ count: Count; set: FrozenSet }> {
  requireAgeIsHeld(order);
  const { graceMs = 0, before: given } = order.command;
  const before = Math.max(0, Math.min((await order.queue.clock.exactly()) - graceMs, given ?? Infinity));
  // With no age asked for, none is checked: a producer whose clock runs ahead must not hide its jobs.
  const olderThan = graceMs > 0 || given !== undefined ? before : undefined;
  const count: Count = { count: 0, before, states: [], skips: {}, skipped: [], cautions: [] };

  const { subject } = order;
  // A preview tells what would be skipped, a retry heeds its cautions, and a version has no age or size.
  const needsLook = isPreview || order.command.action === 'retry' || withSizes || olderThan !== undefined;
  const pinned = needsLook ? undefined : subject?.pinned;
  const slices = pinned ? [pinned] : subject?.candidates({ olderThan, withSizes, signal });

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
  const set = before === undefined ? undefined : sets.find(questionOf(order), before);
  if (!set) requireAgeIsHeld(order);
  return set;
}
