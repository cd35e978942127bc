import type { JobHistory, Verification } from '@queue-inspector/shared/contracts';
import { queryOptions } from '@tanstack/react-query';
import type { Params } from '../lib/query-string.ts';
import { apiUrl, request } from './client.ts';

const FOLLOW_MS = 200;
const EVENTS_SHOWN = 10;

export const auditExportUrl = (params: Params) => apiUrl('audit/export', params).href;

export const jobHistoryQuery = (jobId: string, queue?: string) =>
  queryOptions({
    queryKey: ['ledger', 'job', jobId, queue],
    queryFn: () => request<JobHistory>('audit/job', { params: { jobId, queue, limit: EVENTS_SHOWN } }),
  });

/** Not under the `ledger` key, since reading the whole chain after each action would be wasteful. */
export const verificationQuery = (head: string) =>
  queryOptions({
    queryKey: ['verification', head],
    queryFn: () => request<Verification>('audit/verification', { params: { head, follow: 'true' } }),
    refetchInterval: ({ state }) => !state.error && state.data?.progress !== undefined && FOLLOW_MS,
    // The server drops a check that nobody follows.
    refetchIntervalInBackground: true,
  });
