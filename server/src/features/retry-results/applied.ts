import type { JobOutcome } from '@queue-inspector/shared/contracts';
import type { Audit } from '../../services/ledger/audit.ts';

const IDS_AT_ONCE = 10_000;

/** The jobs that an operation was applied to, or that had another outcome. */
export function* appliedIds(
  audit: Audit,
  operation: string,
  outcome: JobOutcome['outcome'] = 'applied',
): Iterable<string> {
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page = audit.outcomes(operation, { outcome, cursor, limit: IDS_AT_ONCE });
    for (const { id } of page.jobs) yield id;
    cursor = page.nextCursor;
  }
}
