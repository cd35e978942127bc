import { InspectorError, type Reveal, type Revealed } from '@queue-inspector/shared/contracts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Catalog } from '../live/catalog.ts';
import { detailOf } from '../live/jobs.ts';
import type { Caller } from '../operations/checks.ts';
import { attemptedIntent } from '../operations/intent.ts';

/** Shows a job unmasked, once the ledger has recorded who asked. It only reads, so read-only mode allows it. */
export function revealer(catalog: Catalog, ledger: Ledger) {
  return async (
    caller: Caller,
    queueId: string,
    { reason, logFrom, ...asked }: Reveal,
  ): Promise<Revealed> => {
    const { label, address, unmasked } = await catalog.get(queueId);
    const intent = attemptedIntent(caller, { action: 'reveal', reason, ids: [asked.id] }, label);
    if (caller.role !== 'admin') {
      const message = `Revealing takes the admin role, and yours is ${caller.role}.`;
      ledger.deny(intent, { code: 'forbidden', message });
      throw new InspectorError('forbidden', message);
    }

    const job = await detailOf(unmasked, address, asked);
    const log = logFrom === undefined ? undefined : await unmasked.logs?.(address, job.id, logFrom);
    const { entry } = ledger.open({ ...intent, state: job.state });
    entry?.settled(entry.aboutToTouch(job.state, [job.id]), [{ outcome: 'applied' }]);
    entry?.close('done');
    return { ...job, log };
  };
}
