import type { Operations } from '../commands/operations.ts';
import type { Action, Evidence } from './evidence.ts';

/** Each takes a look at Redis, where the ledger and the history cost it nothing. */
const RETRIES_LOOKED_UP = 10;
const WAIT_MS = 2000;

export const hasResults = ({ action, counts }: Action) => action === 'retry' && counts.applied > 0;

/** Notes where the jobs of the latest retries are now. A report needs no Redis, so it does not wait long. */
export async function addResults({ queues }: Evidence, operations: Operations): Promise<void> {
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
