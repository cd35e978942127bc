import { InspectorError, type Reveal, type Revealed } from '@queue-inspector/shared/contracts';
import type { Ledger } from '../../services/ledger/ledger.ts';
import type { QueueRegistry } from '../../services/queues/registry.ts';
import { readDetail } from '../../services/jobs/jobs.ts';
import type { Caller } from '../commands/checks.ts';
import { attemptedIntent } from '../commands/intent.ts';

/** Shows a job unmasked, once the ledger has recorded who asked. It only reads, so read-only mode allows it. */
export function revealer(registry: QueueRegistry, ledger: Ledger) {
  return async (
    caller: Caller,
    queueId: string,
    { reason, logFrom, ...asked }: Reveal,
  ): Promise<Revealed> => {
    const { label, address, unmasked } = await registry.get(queueId, caller);
    const intent = attemptedIntent(caller, { action: 'reveal', reason, ids: [asked.id] }, label);
    if (caller.role !== 'admin') {
      const message = `Revealing takes the admin role, and yours is ${caller.role}.`;
      ledger.deny(intent, { code: 'forbidden', message });
      throw new InspectorError('forbidden', message);
    }

    const job = await readDetail(unmasked, address, asked);
    const log = logFrom === undefined ? undefined : await unmasked.logs?.(address, job.id, logFrom);
    const { entry } = ledger.open({ ...intent, state: job.state });
    entry?.settled(entry.aboutToTouch(job.state, [job.id]), [{ outcome: 'applied' }]);
    entry?.close('done');
    return { ...job, log };
  };
}
