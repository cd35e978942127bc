import type { ReportQuery } from '@queue-inspector/shared/contracts';
import type { Caller } from '../../services/permissions/caller.ts';
import type { Scope } from '../../services/permissions/scope.ts';
import type { RetryResults } from '../retry-results/retry-results.ts';
import { type ReportData, gatherEvidence, hasResults, type Sources } from './evidence.ts';
import { buildReportFile } from './file.ts';

/** Each takes a look at Redis, where the ledger and the history cost it nothing. */
const RETRIES_LOOKED_UP = 10;
const WAIT_MS = 2000;

/** Notes where the jobs of the latest retries are now. A report needs no Redis, so it does not wait long. */
async function addResults({ queues }: ReportData, scope: Scope, retryResults: RetryResults): Promise<void> {
  const retries = queues
    .flatMap(({ actions }) => actions.filter(hasResults))
    .sort((a, b) => b.at - a.at)
    .slice(0, RETRIES_LOOKED_UP);
  await Promise.allSettled(
    retries.map(async (retry) => {
      const results = await retryResults.read(scope, retry.id, { follow: true, waitMs: WAIT_MS });
      if (results.progress === undefined) retry.results = results;
    }),
  );
}

/** Returns a post-mortem of the caller's queues, as one file. */
export async function buildReport(
  sources: Sources & { retryResults: RetryResults },
  caller: Caller,
  query: ReportQuery,
) {
  const evidence = await gatherEvidence(sources, caller, query);
  await addResults(evidence, caller, sources.retryResults);
  return buildReportFile(evidence, query.format);
}
