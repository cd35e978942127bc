import { backends } from '@queue-inspector/shared/backends';
import { InspectorError, type Results } from '@queue-inspector/shared/contracts';
import type { Inquiry } from '../inquiries.ts';
import type { Audit } from '../ledger/audit.ts';
import type { Catalog } from '../live/catalog.ts';

/** Many, because a backend with no index walks its sets once for each lot. */
const IDS_AT_ONCE = 50_000;

/** Looks up where the jobs that a retry applied to are now. */
export function resultsOf(id: string, audit: Audit, catalog: Catalog): Inquiry<Results> {
  const { action, queue: label, at, counts } = audit.get(id);
  if (action !== 'retry' || !label) throw new InspectorError('invalid_request', 'Only a retry has results.');
  const { goneMeans } = backends[label.backend];
  const results: Results = {
    succeeded: 0,
    failedAgain: 0,
    pending: 0,
    gone: 0,
    goneMeans,
    checkedAt: Date.now(),
  };

  async function* steps(queueId: string) {
    const { reader, address, pacer } = await catalog.get(queueId);
    let checked = 0;
    for (let cursor: string | null | undefined; cursor !== null;) {
      const { jobs, nextCursor } = audit.outcomes(id, { outcome: 'applied', cursor, limit: IDS_AT_ONCE });
      for await (const fates of pacer.walk(
        reader.fates(
          address,
          jobs.map((job) => job.id),
          at,
        ),
      )) {
        for (const [, fate] of fates) results[fate] += 1;
        yield (checked += fates.length) / (counts.applied || 1);
      }
      cursor = nextCursor;
    }
  }
  return { steps: steps(label.id), answer: () => ({ ...results }) };
}
