import type { Operation } from '@queue-inspector/shared/contracts';
import type { KeptCopies } from '../../storage/copies/copies.ts';
import { conflict } from './checks.ts';
import type { Sources } from './subjects.ts';

/**
 * An operation and its continuations, the last first: each keeps its own file of copies, and they are undone as
 * one. For an undo, the parts that it set out to undo.
 */
export function partsOf(operation: Operation, { audit }: Sources): Operation[] {
  const related = audit.relatedTo(operation.id);
  let end = related.length;
  for (let undo: Operation | undefined = operation; undo?.action === 'undo';) {
    const { id, settings }: Operation = undo;
    end = related.findIndex((each) => each.id === id);
    undo = related.find((each) => each.id === settings.operation);
  }
  return related
    .slice(0, end)
    .filter(({ action }) => action === related[0]?.action)
    .reverse();
}

/** The copies of all the parts together, until the first of them expires. */
export function keptCopiesOf(operation: Operation, sources: Sources): KeptCopies | undefined {
  const [first, ...others] = partsOf(operation, sources).flatMap(({ id }) => sources.copies.about(id) ?? []);
  return (
    first &&
    others.reduce(
      (all, { count, unsure, bytes, until }) => ({
        address: all.address,
        count: all.count + count,
        unsure: all.unsure + unsure,
        bytes: all.bytes + bytes,
        until: Math.min(all.until, until),
      }),
      first,
    )
  );
}

/** One at a time may add to an operation's copies, put them back or discard them. */
export function requireAtRest({ id }: Operation, { audit }: Sources): void {
  const running = audit.relatedTo(id).find(({ status }) => status === 'running');
  if (running?.action === 'undo') throw conflict('That operation is being undone already.');
  if (running) throw conflict('That operation is still running. Stop it first.');
}
