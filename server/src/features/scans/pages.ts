import { decodeCursor, encodeToken } from '@queue-inspector/shared/adapters';
import type { ScanJobs, ScanJobsQuery } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { rereadRows } from './reread.ts';
import type { Place, Scan } from './scan.ts';

/** Where a page starts: after `passed` matches of a chunk and `rank` in all, at the job `id` of a `place`. */
const Position = z.object({
  chunk: z.int().min(0),
  passed: z.int().min(0),
  rank: z.int().min(0),
  place: z.string(),
  id: z.string(),
});
type Position = z.infer<typeof Position>;
type Start = Pick<Position, 'chunk' | 'passed' | 'rank'>;

const nameOf = ({ queue, state }: Place) => `${queue.label.id} ${state.name}`;

/** A cursor also fits a later scan for the same, as after a reload: by its job, or by its rank if that has gone. */
async function startOf(
  scan: Scan,
  cause: string | undefined,
  position: Position,
): Promise<Start | undefined> {
  const { chunk, rank, place, id } = position;
  for await (const found of scan.found(cause, { from: chunk })) {
    if (found.chunk === chunk && found.targets[position.passed]?.id === id) return position;
    break;
  }
  let byRank: Start | undefined;
  let before = 0;
  for await (const found of scan.found(cause)) {
    const passed = nameOf(found.place) === place ? found.targets.findIndex((job) => job.id === id) : -1;
    if (passed >= 0) return { chunk: found.chunk, passed, rank: before + passed };
    if (rank < before + found.targets.length) byRank ??= { chunk: found.chunk, passed: rank - before, rank };
    before += found.targets.length;
  }
  return byRank;
}

/** A page of a scan's matches, as they are now. */
export async function pageOf(scan: Scan, { cause, cursor, limit }: ScanJobsQuery): Promise<ScanJobs> {
  const first = cursor
    ? await startOf(scan, cause, decodeCursor(cursor, Position))
    : { chunk: 0, passed: 0, rank: 0 };
  const page: ScanJobs = { jobs: [], movedOn: 0, nextCursor: null };
  if (!first) return page;
  let room = limit;

  for await (const { chunk, place, targets } of scan.found(cause, { from: first.chunk })) {
    const start = chunk === first.chunk ? first.passed : 0;
    const some = targets.slice(start, start + room);
    for await (const { jobs } of rereadRows({ place, targets: some })) {
      for (const [, row] of jobs) {
        if (row) page.jobs.push({ ...row, queue: place.queue.label.id });
        else page.movedOn += 1;
      }
    }
    room -= some.length;
    const passed = start + some.length;
    const id = targets[passed]?.id;
    if (id === undefined) continue;
    const next: Position = { chunk, passed, rank: first.rank + limit, place: nameOf(place), id };
    return { ...page, nextCursor: encodeToken(next) };
  }
  return page;
}
