import { DISCARD_COPIES, InspectorError, type Operation } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import type { Ledger } from '../../services/ledger/ledger.ts';
import { type Caller, conflict } from './checks.ts';
import { attemptedIntent } from './intent.ts';
import { keptCopiesOf, partsOf, requireAtRest } from './kept-copies.ts';
import type { Sources } from './subjects.ts';

export function requireDiscardable(
  { role }: Caller,
  operation: Operation,
  sources: Sources,
  readOnly: boolean,
): void {
  if (readOnly) throw new InspectorError('read_only', 'This console is read-only.');
  if (role !== 'admin')
    throw new InspectorError('forbidden', `Discarding copies takes the admin role, and yours is ${role}.`);
  requireAtRest(operation, sources);
  if (!keptCopiesOf(operation, sources)) throw conflict('That operation has no copies to discard.');
}

/** Erases the copies that an undo of the operation would put back, once the ledger has recorded who asked. */
export function discardCopies(
  caller: Caller,
  operation: Operation,
  reason: string | undefined,
  sources: Sources & { ledger: Ledger },
): Operation {
  const { ledger, copies, audit } = sources;
  const count = keptCopiesOf(operation, sources)?.count ?? 0;
  const { id, entry } = ledger.open({
    ...attemptedIntent(caller, { action: DISCARD_COPIES, reason }, operation.queue),
    settings: { operation: operation.id },
    requested: 1,
  });
  for (const part of partsOf(operation, sources)) copies.erase(part.id);
  entry?.settledQueue({ outcome: 'applied', detail: `Discarded the copies of ${plural(count, 'job')}.` });
  entry?.close('done');
  return audit.get(id);
}
