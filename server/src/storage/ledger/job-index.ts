import { type Kysely, sql } from 'kysely';
import type { Tables } from './schema.ts';

/**
 * One index of random ids would have a page rewritten for every job of a batch. So `shelf` cuts it into
 * partitions of about this many jobs, of which a write touches only the last, and a search looks at each.
 */
const JOBS_PER_PARTITION = 3000;

export const selectOperationsOfJob = (jobId: string) => sql<number>`(
  with recursive shelves (shelf) as (
    select min(shelf) from operations_by_job
    union all
    select (select min(shelf) from operations_by_job where shelf > shelves.shelf) from shelves where shelf is not null
  )
  select operation from shelves cross join operations_by_job using (shelf) where job_id = ${jobId})`;

export async function indexJobs(db: Kysely<Tables>, operation: number, step: number, ids: string[]) {
  const index = db.selectFrom('operations_by_job');
  const { last, size } = await index
    .select(({ fn }) => [fn.max('shelf').as('last'), fn.countAll<number>().as('size')])
    .where(
      'shelf',
      '=',
      index.select(({ fn }) => fn.max('shelf').as('last')),
    )
    .executeTakeFirstOrThrow();
  const shelf = Number(last) + Number(size >= JOBS_PER_PARTITION);
  await db
    .insertInto('operations_by_job')
    .orIgnore()
    .expression(sql`select value, ${operation}, ${step}, ${shelf} from json_each(${JSON.stringify(ids)})`)
    .execute();
}
