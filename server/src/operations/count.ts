import { createHash } from 'node:crypto';
import type { JobAction } from '@queue-inspector/shared/adapters';
import type { Preview } from '@queue-inspector/shared/contracts';
import type { Batch, FrozenSet, FrozenSets } from '../scans/frozen-sets.ts';
import type { Order } from './order.ts';

const EXAMPLES_SHOWN = 3;

/** Only these reach `count`: an action on the queue itself has no states, and so no jobs. */
export const jobActionOf = ({ command }: Order) => command.action as JobAction;

/** Equal for two orders that mean the same jobs. */
function questionOf({ command, queue, states, chosen }: Order): string {
  const parts = [queue.label.id, command.action, states, chosen, command.graceMs ?? 0];
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}

async function* candidatesOf(order: Order, olderThan: number | undefined): AsyncIterable<Batch> {
  const { reader, address } = order.queue;
  for (const state of order.states) {
    const selection = { action: jobActionOf(order), state };
    if (!order.chosen) {
      for await (const jobs of reader.select(address, selection, olderThan)) yield { state, jobs };
    }
    for (let rest = order.chosen ?? []; rest.length > 0;) {
      const jobs = await reader.inspect(address, selection, rest);
      rest = rest.slice(jobs.length);
      yield { state, jobs };
    }
  }
}

function addTo(preview: Preview, { jobs }: Batch): void {
  for (const { obstacle, caution, example } of jobs) {
    if (obstacle) preview.skips[obstacle] = (preview.skips[obstacle] ?? 0) + 1;
    else preview.count += 1;
    if (!caution) continue;
    let note = preview.cautions.find((known) => known.caution === caution);
    if (!note) preview.cautions.push((note = { caution, count: 0, examples: [] }));
    note.count += 1;
    if (example && note.examples.length < EXAMPLES_SHOWN && !note.examples.includes(example))
      note.examples.push(example);
  }
}

/** Walks the jobs an order means and freezes them, so that the action touches these and no others. */
export async function count(
  order: Order,
  sets: FrozenSets,
  signal?: AbortSignal,
): Promise<{ preview: Preview; set: FrozenSet }> {
  const { graceMs = 0, before: given } = order.command;
  const before = Math.max(0, Math.min(Date.now() - graceMs, given ?? Infinity));
  // With no age asked for, none is checked: a producer whose clock runs ahead must not hide its jobs.
  const olderThan = graceMs > 0 || given !== undefined ? before : undefined;
  const preview: Preview = { count: 0, before, skips: {}, cautions: [] };

  async function* counted() {
    for await (const slice of candidatesOf(order, olderThan)) {
      signal?.throwIfAborted();
      addTo(preview, slice);
      yield slice;
    }
  }
  return { preview, set: await sets.freeze(questionOf(order), before, counted()) };
}

export function previewedSet(order: Order, sets: FrozenSets): FrozenSet | undefined {
  const { before } = order.command;
  return before === undefined ? undefined : sets.find(questionOf(order), before);
}
