import { useEffect, useEffectEvent, useRef } from 'react';

const REFRESH_MS = 3000;

/** Refreshes a list, but never under the pointer or the keyboard focus. Put the ref on the list's element. */
export function useQuietRefresh<List extends Element = HTMLTableElement>(
  query: { isFetching: boolean; refetch: () => unknown },
  enabled = true,
) {
  const list = useRef<List>(null);
  const refresh = useEffectEvent(() => {
    const inUse = list.current?.matches(':hover, :has(:focus-visible)');
    if (enabled && !inUse && !document.hidden && !query.isFetching) query.refetch();
  });
  useEffect(() => {
    const timer = setInterval(() => refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return list;
}
