import { useMemo } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { type Params, toQueryString, parseQueryString } from './query-string.ts';

const parse = (search: string): Partial<Record<string, string>> =>
  Object.fromEntries(new URLSearchParams(search));

/** Reads the raw query string: the router's own hook decodes twice, which turns the id `%41` into `A`. */
export function useQueryString() {
  const search = useSearch();
  return useMemo(() => parse(search), [search]);
}

export const withChanges = (search: string, changes: Params) =>
  toQueryString({ ...parseQueryString(search), ...changes });

/** Changes some parameters of the current view, keeping the rest and, unless told otherwise, the history state. */
export function changeQueryString(
  changes: Params,
  options: { replace?: boolean; state?: unknown } = {},
): void {
  const search = withChanges(location.search, changes);
  navigate(location.pathname + search, { state: history.state, ...options });
}

/** A filter starts again from the first page, and leaves no history entry for each keystroke. */
export function changeFilter(changes: Params): void {
  changeQueryString({ ...changes, cursor: null }, { replace: true, state: null });
}
