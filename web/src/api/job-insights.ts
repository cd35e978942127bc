import type { Flow, Logs } from '@queue-inspector/shared/contracts';
import { infiniteQueryOptions, keepPreviousData, queryOptions } from '@tanstack/react-query';
import { queryClient, request } from './client.ts';

const pathOf = (queueId: string) => `queues/${encodeURIComponent(queueId)}/job`;

/** `total` is in the key so that the page is read again when the log has grown. */
export const logsQuery = (queueId: string, id: string, from: number, total: number) =>
  queryOptions({
    queryKey: ['jobs', queueId, 'logs', id, from, total],
    queryFn: async () => ({
      from,
      ...(await request<Logs>(`${pathOf(queueId)}/logs`, { params: { id, from } })),
    }),
    placeholderData: keepPreviousData,
  });

const flowsKey = ['jobs', 'flow'];

/** Reads every open branch again. */
export const refreshFlows = () => queryClient.invalidateQueries({ queryKey: flowsKey });

export const flowQuery = (queueId: string, id: string) =>
  infiniteQueryOptions({
    queryKey: [...flowsKey, queueId, id],
    queryFn: ({ pageParam: cursor }) => request<Flow>(`${pathOf(queueId)}/flow`, { params: { id, cursor } }),
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    // The tree and the branch that shows the job's children share one reading.
    refetchOnMount: false,
  });
