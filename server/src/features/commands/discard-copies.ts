import { randomUUID } from 'node:crypto';
import { InspectorError, type Operation } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import type { Caller } from '../../services/permissions/caller.ts';
import { assertReason } from '../../services/permissions/reasons.ts';
import { assertRole } from '../../services/permissions/roles.ts';
import type { Task } from '../../services/tasks/tasks.ts';
import { busy, type CommandContext, conflict } from './context.ts';
import { assertAtRest, findKeptCopies, listCopyKeepers } from './follow-ups.ts';
import { toAttemptedIntent } from './intent.ts';

interface Claimed {
  operation: Operation;
  task: Task;
  count: number;
}

/** Checks that an operation's copies may be discarded, and keeps an undo from starting meanwhile. */
export async function claimCopies(
  caller: Caller,
  operation: Operation,
  reason: string | undefined,
  context: CommandContext,
): Promise<Claimed> {
  const { ledger, settings } = context;
  if (settings.readOnly) throw new InspectorError('read_only', 'This console is read-only.');
  assertRole(caller, 'admin', 'Discarding copies');
  assertReason(settings, reason);
  if (operation.parts) throw conflict('Each queue keeps its own copies. Discard those of one of its parts.');

  const task = await ledger.claimTask('action', operation);
  try {
    await assertAtRest(operation, context);
    if (!task) throw busy();
    const count = (await findKeptCopies(operation, context))?.count;
    if (!count) throw conflict('That operation has no copies to discard.');
    return { operation, task, count };
  } catch (error) {
    await task?.end();
    throw error;
  }
}

/** Erases the copies once the ledger has recorded who asked. */
export async function discardCopies(
  caller: Caller,
  attempt: { action: string; reason?: string },
  { operation, task, count }: Claimed,
  context: CommandContext,
): Promise<Operation> {
  const { audit, ledger, stores } = context;
  const id = randomUUID();
  const intent = {
    ...toAttemptedIntent(caller, attempt, operation.queue),
    settings: { operation: operation.id },
    requested: 1,
  };
  await task.run(async () => {
    const entry = await ledger.open(id, intent, task);
    for (const keeper of await listCopyKeepers(operation, context)) await stores.copies.erase(keeper);
    await entry?.recordOutcome({
      outcome: 'applied',
      detail: `Discarded the copies of ${plural(count, 'job')}.`,
    });
    await entry?.close('done');
  });
  return audit.get(id, caller);
}
