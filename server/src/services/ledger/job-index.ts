import { type Database, prepared } from '../../storage/sqlite/database.ts';

/**
 * One index of random ids would have a page rewritten for every job of a batch. So it is cut into shelves of
 * about this many jobs, of which a write touches only the last, and a search looks at each.
 */
const JOBS_PER_SHELF = 3000;

/** The operations that came to the job `@jobId`. */
export const OPERATIONS_OF_JOB = `
  WITH RECURSIVE shelves (shelf) AS (
    SELECT min(shelf) FROM operations_by_job
    UNION ALL
    SELECT (SELECT min(shelf) FROM operations_by_job WHERE shelf > shelves.shelf) FROM shelves WHERE shelf NOT NULL
  )
  SELECT operation FROM shelves CROSS JOIN operations_by_job USING (shelf) WHERE job_id = @jobId`;

export function indexJobs(db: Database, operation: number, step: number, ids: string[]): void {
  const shelf = prepared(
    db,
    `SELECT coalesce(max(shelf), 0) + (count(*) >= ${JOBS_PER_SHELF}) FROM operations_by_job
       WHERE shelf = (SELECT max(shelf) FROM operations_by_job)`,
  )
    .pluck()
    .get();
  prepared(db, 'INSERT OR IGNORE INTO operations_by_job SELECT value, ?, ?, ? FROM json_each(?)').run(
    operation,
    step,
    shelf,
    JSON.stringify(ids),
  );
}
