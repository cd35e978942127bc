import { type Params, toSearch } from './search.ts';

/** Every address in the console, relative to the base path. */
export const links = {
  overview: '/',
  queue: (id: string, view: { state?: string; cursor?: string; job?: string; group?: string } = {}) =>
    `/queues/${encodeURIComponent(id)}${toSearch(view)}`,
  causes: (id: string, view: { cause?: string } = {}) =>
    `/queues/${encodeURIComponent(id)}/causes${toSearch(view)}`,
  history: (id: string, view: { range?: string } = {}) =>
    `/queues/${encodeURIComponent(id)}/history${toSearch(view)}`,
  details: (id: string) => `/queues/${encodeURIComponent(id)}/statistics`,
  workers: (view: { queue?: string } = {}) => `/workers${toSearch(view)}`,
  schedules: (view: { queue?: string; schedule?: string } = {}) => `/schedules${toSearch(view)}`,
  connections: '/connections',
  report: (params: Params = {}) => `/report${toSearch(params)}`,
  search: (params: Params = {}) => `/search${toSearch(params)}`,
  job: (id: string) => `/jobs${toSearch({ id })}`,
  audit: (filters: { queue?: string; jobId?: string; from?: number; to?: number } = {}) =>
    `/audit${toSearch(filters)}`,
  operation: (id: string, view: { ask?: 'undo' } = {}) =>
    `/operations/${encodeURIComponent(id)}${toSearch(view)}`,
};
