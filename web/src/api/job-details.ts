import type { Flow, Logs } from '@queue-inspector/shared/contracts';
import { infiniteQueryOptions, keepPreviousData, queryOptions } from '@tanstack/react-query';
import { request, toQueuePath } from './client.ts';

const FLOW_REFRESH_MS = 3000;
/** A flow that took long to read is left alone for so many times as long, to spare Redis. */
const REST_FACTOR = 20;
/** A reading also takes long when the network stalls. */
const LONGEST_REST_MS = 30_000;

const toJobPath = (queueId: string) => `${toQueuePath(queueId)}/job`;

/** `total` is in the key so that the page is read again when the log has grown. */
export const logsQuery = (queueId: string, id: string, from: number, total: number) =>
  queryOptions({
    queryKey: ['jobs', queueId, 'logs', id, from, total],
    queryFn: async () => ({
      from,
      ...(await request<Logs>(`${toJobPath(queueId)}/logs`, { params: { id, from } })),
    }),
    placeholderData: keepPreviousData,
  });

export const flowQuery = (queueId: string, id: string) =>
  infiniteQueryOptions({
    queryKey: ['jobs', 'flow', queueId, id],
    async queryFn({ pageParam: cursor }) {
      const startedAt = performance.now();
      const flow = await request<Flow>(`${toJobPath(queueId)}/flow`, { params: { id, cursor } });
      return { ...flow, tookMs: performance.now() - startedAt };
    },
    refetchInterval({ state: { data } }) {
      const tookMs = data?.pages.reduce((sum, page) => sum + page.tookMs, 0) ?? 0;
      return Math.max(FLOW_REFRESH_MS, Math.min(REST_FACTOR * tookMs, LONGEST_REST_MS));
    },
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    // The tree and the branch that shows the job's children share one reading.
    refetchOnMount: false,
  });
