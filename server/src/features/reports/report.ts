import type { ReportQuery } from '@queue-inspector/shared/contracts';
import type { Caller } from '../commands/checks.ts';
import type { Operations } from '../commands/operations.ts';
import { type Evidence, gatherEvidence, hasResults, type Sources } from './evidence.ts';
import { buildReportFile } from './file.ts';

/** Each takes a look at Redis, where the ledger and the history cost it nothing. */
const RETRIES_LOOKED_UP = 10;
const WAIT_MS = 2000;

/** Notes where the jobs of the latest retries are now. A report needs no Redis, so it does not wait long. */
async function addResults({ queues }: Evidence, operations: Operations): Promise<void> {
  const retries = queues
    .flatMap(({ actions }) => actions.filter(hasResults))
    .sort((a, b) => b.at - a.at)
    .slice(0, RETRIES_LOOKED_UP);
  await Promise.allSettled(
    retries.map(async (retry) => {
      const results = await operations.resultsOf(retry.id, { follow: true, waitMs: WAIT_MS });
      if (results.progress === undefined) retry.results = results;
    }),
  );
}

/** Returns a post-mortem of the caller's queues, as one file. */
export async function buildReport(
  sources: Sources & { operations: Operations },
  caller: Caller,
  query: ReportQuery,
) {
  const evidence = await gatherEvidence(sources, caller, query);
  await addResults(evidence, sources.operations);
  return buildReportFile(evidence, query.format);
}
