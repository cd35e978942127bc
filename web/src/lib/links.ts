import { type Params, toQueryString } from './query-string.ts';

/** Every address in the console, relative to the base path. */
export const links = {
  overview: '/',
  queue: (id: string, view: { state?: string; cursor?: string; job?: string; group?: string } = {}) =>
    `/queues/${encodeURIComponent(id)}${toQueryString(view)}`,
  causes: (id: string, view: { cause?: string } = {}) =>
    `/queues/${encodeURIComponent(id)}/causes${toQueryString(view)}`,
  history: (id: string, view: { range?: string } = {}) =>
    `/queues/${encodeURIComponent(id)}/history${toQueryString(view)}`,
  details: (id: string) => `/queues/${encodeURIComponent(id)}/statistics`,
  workers: (view: { queue?: string } = {}) => `/workers${toQueryString(view)}`,
  schedules: (view: { queue?: string; schedule?: string } = {}) => `/schedules${toQueryString(view)}`,
  connections: '/connections',
  report: (params: Params = {}) => `/report${toQueryString(params)}`,
  search: (params: Params = {}) => `/search${toQueryString(params)}`,
  job: (id: string) => `/jobs${toQueryString({ id })}`,
  audit: (filters: { queue?: string; jobId?: string; from?: number; to?: number } = {}) =>
    `/audit${toQueryString(filters)}`,
  operation: (id: string, view: { ask?: 'undo' } = {}) =>
    `/operations/${encodeURIComponent(id)}${toQueryString(view)}`,
};
