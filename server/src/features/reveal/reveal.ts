import { InspectorError, type Reveal, type Revealed } from '@queue-inspector/shared/contracts';
import type { Ledger } from '../../services/ledger/ledger.ts';
import type { QueueRegistry } from '../../services/queues/registry.ts';
import { readDetail } from '../../services/jobs/jobs.ts';
import type { Caller } from '../../services/permissions/caller.ts';
import { toAttemptedIntent } from '../commands/intent.ts';

/** Shows a job unmasked, once the ledger has recorded who asked. It only reads, so read-only mode allows it. */
export function revealer(registry: QueueRegistry, ledger: Ledger) {
  return async (
    caller: Caller,
    queueId: string,
    { reason, logFrom, ...asked }: Reveal,
  ): Promise<Revealed> => {
    const { label, address, unmasked } = await registry.get(queueId, caller);
    const intent = toAttemptedIntent(caller, { action: 'reveal', reason, ids: [asked.id] }, label);
    if (caller.role !== 'admin') {
      const message = `Revealing takes the admin role, and yours is ${caller.role}.`;
      await ledger.deny(intent, { code: 'forbidden', message });
      throw new InspectorError('forbidden', message);
    }

    const job = await readDetail(unmasked, address, asked);
    const log = logFrom === undefined ? undefined : await unmasked.logs?.(address, job.id, logFrom);
    await ledger.recordRead({ ...intent, state: job.state, jobIds: [job.id] });
    return { ...job, log };
  };
}
