import { type ErrorBody, type ErrorCode, OWN_JSON_TYPE } from '@queue-inspector/shared/contracts';
import { QueryClient } from '@tanstack/react-query';
import { type Params, toQueryString } from '../lib/query-string.ts';
import { labelFields } from './field-labels.ts';

const TIMEOUT_MS = 30_000;
const NO_ANSWER = 'The console did not answer. Check that it is running and reachable.';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, gcTime: 0 },
    // By default a write made offline is kept and sent later, when nobody expects it any more.
    mutations: { networkMode: 'always' },
  },
});

export const sessionKey = ['session'];

/** A request that failed. `no_answer` means that the console may or may not have received it. */
export class ApiError extends Error {
  readonly code: ErrorCode | 'no_answer';
  readonly operation: ErrorBody['operation'];

  constructor(body?: Partial<ErrorBody>) {
    const { code = 'no_answer', message = NO_ANSWER } = body?.error ?? {};
    super(code === 'invalid_request' ? labelFields(message) : message);
    this.code = code;
    this.operation = body?.operation;
  }
}

export function hasCode(error: unknown, code: ApiError['code']): boolean {
  return error instanceof ApiError && error.code === code;
}

export const toQueuePath = (queue: string) => `queues/${encodeURIComponent(queue)}`;

export function apiUrl(path: string, params: Params = {}): URL {
  return new URL(`api/v1/${path}${toQueryString(params)}`, document.baseURI);
}

interface RequestOptions {
  method?: 'GET' | 'POST' | 'DELETE';
  params?: Params;
  body?: unknown;
  timeoutMs?: number;
  /** Takes the place of the time limit. */
  signal?: AbortSignal;
}

export async function request<Answer>(path: string, options: RequestOptions = {}): Promise<Answer> {
  const { method = 'GET', params, body, timeoutMs = TIMEOUT_MS, signal } = options;
  const send = (type: string) =>
    fetch(apiUrl(path, params), {
      method,
      signal: signal ?? AbortSignal.timeout(timeoutMs),
      ...(body !== undefined && { body: JSON.stringify(body), headers: { 'content-type': type } }),
    });
  let response: Response;
  let answer: unknown;
  try {
    response = await send('application/json');
    // The console itself never answers this, so the request has not reached it.
    if (response.status === 413) response = await send(OWN_JSON_TYPE);
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError();
  }
  if (response.ok) return answer as Answer;
  if (response.status === 401) queryClient.setQueryData(sessionKey, null);
  throw new ApiError(answer as Partial<ErrorBody>);
}
