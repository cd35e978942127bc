import { decodeCursor, encodeToken } from '@queue-inspector/shared/adapters';
import type { ScanJobs, ScanJobsQuery } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { rereadRows } from './reread.ts';
import type { Location, Scan } from './scan.ts';

/** Where a page starts: after `passed` matches of a batch and `rank` in all, at the job `id` of a `location`. */
const Position = z.object({
  batch: z.int().min(0),
  passed: z.int().min(0),
  rank: z.int().min(0),
  location: z.string(),
  id: z.string(),
});
type Position = z.infer<typeof Position>;
type Start = Pick<Position, 'batch' | 'passed' | 'rank'>;

const formatLocation = ({ queue, state }: Location) => `${queue.label.id} ${state.name}`;

/** A cursor also fits a later scan for the same, as after a reload: by its job, or by its rank if that has gone. */
async function findStart(
  scan: Scan,
  cause: string | undefined,
  position: Position,
): Promise<Start | undefined> {
  const { batch, rank, location, id } = position;
  for await (const found of scan.readMatches(cause, { from: batch })) {
    if (found.batch === batch && found.targets[position.passed]?.id === id) return position;
    break;
  }
  let byRank: Start | undefined;
  let before = 0;
  for await (const found of scan.readMatches(cause)) {
    const passed =
      formatLocation(found.location) === location ? found.targets.findIndex((job) => job.id === id) : -1;
    if (passed >= 0) return { batch: found.batch, passed, rank: before + passed };
    if (rank < before + found.targets.length) byRank ??= { batch: found.batch, passed: rank - before, rank };
    before += found.targets.length;
  }
  return byRank;
}

/** A page of a scan's matches, as they are now. */
export async function readPage(scan: Scan, { cause, cursor, limit }: ScanJobsQuery): Promise<ScanJobs> {
  const first = cursor
    ? await findStart(scan, cause, decodeCursor(cursor, Position))
    : { batch: 0, passed: 0, rank: 0 };
  const page: ScanJobs = { jobs: [], movedOn: 0, nextCursor: null };
  if (!first) return page;
  let room = limit;

  for await (const { batch, location, targets } of scan.readMatches(cause, { from: first.batch })) {
    const start = batch === first.batch ? first.passed : 0;
    const some = targets.slice(start, start + room);
    for await (const { jobs } of rereadRows({ location, targets: some })) {
      for (const [, row] of jobs) {
        if (row) page.jobs.push({ ...row, queue: location.queue.label.id });
        else page.movedOn += 1;
      }
    }
    room -= some.length;
    const passed = start + some.length;
    const id = targets[passed]?.id;
    if (id === undefined) continue;
    const next: Position = {
      batch,
      passed,
      rank: first.rank + limit,
      location: formatLocation(location),
      id,
    };
    return { ...page, nextCursor: encodeToken(next) };
  }
  return page;
}
