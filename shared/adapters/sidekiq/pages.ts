import { z } from 'zod';
import { InspectorError, type JobPage, type Row } from '../../contracts/index.ts';
import type { PageRequest } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { decodeCursor, encodeToken } from '../common/tokens.ts';
import type { Store } from './keys.ts';
import type { Member } from './members.ts';
import type { ActiveJob } from './processes.ts';
import { toRow } from './rows.ts';
import { Gap, gapBefore, walk } from './walk.ts';

/** How long a page may spend passing over other queues' jobs. */
const SEARCH_MS = 1000;

function parseStart({ order }: Store, { state, cursor, offset = 0 }: PageRequest) {
  const isList = order === 'list';
  if (offset < 0 && !isList) throw new InspectorError('invalid_request', `The end of ${state} is not known.`);
  if (offset !== 0) return isList ? { from: { rank: offset }, skip: 0 } : { skip: offset };
  const Cursor = z.tuple([z.literal(state), Gap.refine(({ score }) => isList === (score === undefined))]);
  return { from: cursor ? decodeCursor(cursor, Cursor)[1] : undefined, skip: 0 };
}

/** Reads one member beyond the page, which shows whether there is a next one and anchors it. */
export async function readStoredPage(
  redis: RedisConnection,
  store: Store,
  request: PageRequest,
): Promise<JobPage> {
  const { state, limit } = request;
  const cursorAt = (gap: Gap) => encodeToken([state, gap]);
  let { from, skip } = parseStart(store, request);
  let cursor = (!request.offset && request.cursor) || null;
  let last: Member | undefined;
  let giveUpAt = performance.now() + SEARCH_MS;
  let askedAt = performance.now();
  const jobs: Row[] = [];

  for await (const { members, next, progress } of walk(redis, store, { from, count: skip + limit + 1 })) {
    if (members.length > 0 || skip > 0) giveUpAt += performance.now() - askedAt;
    for (const member of members.slice(skip)) {
      if (jobs.length === limit) return { jobs, cursor, nextCursor: cursorAt(gapBefore(member, last)) };
      cursor ??= cursorAt(gapBefore(member));
      jobs.push(toRow(member));
      last = member;
    }
    skip = Math.max(skip - members.length, 0);
    askedAt = performance.now();
    if (next && skip === 0 && askedAt > giveUpAt) {
      return { jobs, cursor, nextCursor: cursorAt(next), ...(jobs.length < limit && { progress }) };
    }
  }
  return { jobs, cursor, nextCursor: null };
}

const ActiveCursor = z.tuple([z.literal('active'), z.string()]);

/** Sorts as text: longest running first. */
const toSortKey = ({ startedAt, id }: ActiveJob) => `${String(startedAt ?? 0).padStart(14, '0')} ${id}`;

export function pageOfActive(all: ActiveJob[], { cursor, offset, limit }: PageRequest): JobPage {
  const from = cursor && !offset ? decodeCursor(cursor, ActiveCursor)[1] : '';
  const rest = all
    .filter((job) => toSortKey(job) >= from)
    .sort((a, b) => (toSortKey(a) < toSortKey(b) ? -1 : 1))
    .slice(offset);
  const cursorAt = (job?: ActiveJob) => (job ? encodeToken(['active', toSortKey(job)]) : null);
  return {
    jobs: rest.slice(0, limit).map(toRow),
    cursor: cursorAt(rest[0]),
    nextCursor: cursorAt(rest[limit]),
  };
}
