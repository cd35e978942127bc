import { type Detail, type JobPage, limits, type Matches, type Row } from '@queue-inspector/shared/contracts';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { request } from './client.ts';

const DETAIL_REFRESH_MS = 3000;
const REFRESHED_PAYLOAD_BYTES = 100_000;

function fetchPage(queueId: string, params: { state: string; cursor: string; limit?: number }) {
  return request<JobPage>(`queues/${encodeURIComponent(queueId)}/jobs`, { params });
}

export const jobPageQuery = (queueId: string, state: string, cursor: string) =>
  queryOptions({
    queryKey: ['jobs', queueId, 'page', state, cursor],
    queryFn: () => fetchPage(queueId, { state, cursor }),
    placeholderData: keepPreviousData,
  });

export const jobQuery = (queueId: string, id: string) =>
  queryOptions({
    queryKey: ['jobs', queueId, 'detail', id],
    queryFn: () => request<Detail>(`queues/${encodeURIComponent(queueId)}/job`, { params: { id } }),
    refetchInterval: ({ state: { data } }) =>
      data && data.payloadBytes <= REFRESHED_PAYLOAD_BYTES ? DETAIL_REFRESH_MS : false,
  });

export const matchesQuery = (id: string) =>
  queryOptions({ queryKey: ['find', id], queryFn: () => request<Matches>('find', { params: { id } }) });

/** The first `count` rows of a state, across as many pages as that takes. */
export async function fetchFirstRows(queueId: string, state: string, count: number): Promise<Row[]> {
  const rows: Row[] = [];
  let cursor: string | null = '';
  while (cursor !== null && rows.length < count) {
    const limit = Math.min(count - rows.length, limits.maxPageSize);
    const page: JobPage = await fetchPage(queueId, { state, cursor, limit });
    rows.push(...page.jobs);
    cursor = page.nextCursor;
  }
  return rows;
}
