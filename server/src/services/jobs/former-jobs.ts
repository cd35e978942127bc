import type { FormerJob, Matches } from '@queue-inspector/shared/contracts';
import type { Scope } from '../permissions/scope.ts';
import type { Audit } from '../ledger/audit.ts';
import { listSpellings } from './job-ids.ts';

const ENTRIES_READ = 200;

/**
 * The queues in which the ledger knows a job of this id that is not there now. Ids recur from queue to queue,
 * so whoever asks may mean one of these and not the job that was found.
 */
export async function listFormerJobs(
  audit: Audit,
  scope: Scope,
  id: string,
  { matches }: Matches,
): Promise<FormerJob[]> {
  const listed = new Set(matches.map(({ queue }) => queue.id));
  const former: FormerJob[] = [];
  for (const jobId of listSpellings(id)) {
    const { events } = await audit.readJobHistory({ jobId, scope, limit: ENTRIES_READ });
    for (const { operation, job, at } of events) {
      const { queue, action, actor } = operation;
      if (!queue || listed.has(queue.id) || job.outcome === 'skipped') continue;
      listed.add(queue.id);
      former.push({
        queue,
        id: jobId,
        action,
        outcome: job.outcome,
        actor: actor.id,
        at,
        operation: operation.id,
      });
    }
  }
  return former;
}
