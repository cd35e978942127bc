import { type Kysely, sql } from 'kysely';
import { byDialect, selectTexts, table } from '../sql/dialects.ts';
import type { Tables } from './schema.ts';

/**
 * In SQLite, one index of random ids would have a page rewritten for every job of a batch. So `shelf` cuts it into
 * partitions of about this many jobs, of which a write touches only the last, and a search looks at each.
 */
const JOBS_PER_PARTITION = 3000;

export const selectOperationsOfJob = (jobId: string) =>
  byDialect<number>({
    sqlite: sql`(
      with recursive shelves (shelf) as (
        select min(shelf) from operations_by_job
        union all
        select (select min(shelf) from operations_by_job where shelf > shelves.shelf) from shelves where shelf is not null
      )
      select operation from shelves cross join operations_by_job using (shelf) where job_id = ${jobId})`,
    postgres: sql`(select operation from ${table('operations_by_job')} where job_id = ${jobId})`,
  });

const openShelf = sql`(
  select coalesce(max(shelf), 0) + (count(*) >= ${JOBS_PER_PARTITION}) from operations_by_job
  where shelf = (select max(shelf) from operations_by_job))`;

export async function indexJobs(db: Kysely<Tables>, operation: number, step: number, ids: string[]) {
  const shelf = byDialect({ sqlite: sql`, ${openShelf}`, postgres: sql`` });
  await db
    .insertInto('operations_by_job')
    .expression(sql`select value, ${operation}, ${step} ${shelf} from (${selectTexts(ids)}) as ids`)
    .execute();
}
