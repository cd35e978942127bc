import type { ScannedSlice } from '@queue-inspector/shared/adapters';
import { InspectorError } from '@queue-inspector/shared/contracts';
import { waitAtMost } from '../../lib/time.ts';
import type { StateWalk, Coverage } from './coverage.ts';
import { rereadJobs } from './reread.ts';
import type { Scan } from './scan.ts';

const STOP_CHECK_MS = 100;

async function* jobsWithCause(census: Scan, cause: string, walk: StateWalk): AsyncIterable<ScannedSlice> {
  const queue = walk.queues[0].address;
  // The empty slices let the reader stop while it waits.
  while (census.isRunning) {
    await waitAtMost(STOP_CHECK_MS, census.ended());
    yield { queue, jobs: [] };
  }
  const location = census.locations.find(({ state }) => state === walk.state);
  if (location && census.census.findPattern(cause) !== undefined) {
    for await (const found of census.readMatches(cause, { location: location.index })) {
      for await (const { jobs } of rereadJobs(found))
        yield { queue, jobs: jobs.flatMap(([, job]) => job ?? []) };
    }
  }
  const { error } = census.summary;
  if (error) throw new InspectorError(error.code, error.message);
}

/**
 * Reads only the jobs that a census of one queue puts under a cause. Which jobs those are depends on all the
 * queue's failures, so a census of a search's own matches would group them differently.
 */
export function withinCause(coverage: Coverage, census: Scan, cause: string): Coverage {
  return {
    ...coverage,
    walks: coverage.walks.map((walk) => ({ ...walk, read: () => jobsWithCause(census, cause, walk) })),
    causePattern: () => census.census.findPattern(cause),
  };
}
