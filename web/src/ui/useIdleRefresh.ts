import { useEffect, useEffectEvent, useRef } from 'react';
import { createStore } from '../lib/store.ts';

const REFRESH_MS = 3000;
/** After a key or a touch. The focus, and a tap's `:hover`, stay long after the operator has stopped. */
const PAUSE_AFTER_USE_MS = 6000;

/** The list that has missed a refresh because it is in use. */
export const pausedRefresh = createStore<{ by: 'pointer' | 'use'; readAt: number } | null>(null);

/** Refreshes a list, but not while it is in use. Put the ref on the list's element. */
export function useIdleRefresh<List extends Element = HTMLTableElement>(
  query: { isFetching: boolean; dataUpdatedAt: number; refetch: () => unknown },
  enabled = true,
) {
  const list = useRef<List>(null);
  const input = useRef({ isTouch: matchMedia('(hover: none)').matches, usedAt: -Infinity });

  const findPauseReason = () => {
    const { isTouch, usedAt } = input.current;
    if (!isTouch && list.current?.matches(':hover')) return 'pointer';
    return performance.now() - usedAt < PAUSE_AFTER_USE_MS ? 'use' : undefined;
  };
  const refresh = useEffectEvent(() => {
    const by = enabled ? findPauseReason() : undefined;
    pausedRefresh.set(by ? { by, readAt: query.dataUpdatedAt } : null);
    if (enabled && !by && !document.hidden && !query.isFetching) query.refetch();
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const noteUse = ({ target }: Event) => {
      if (target instanceof Node && list.current?.contains(target)) input.current.usedAt = performance.now();
    };
    addEventListener(
      'pointerover',
      (event) => (input.current.isTouch = event.pointerType === 'touch'),
      options,
    );
    addEventListener('touchstart', noteUse, { ...options, passive: true });
    // Esc hands the focus back to a row, and with that the operator has finished.
    addEventListener('keyup', (event) => event.key !== 'Escape' && noteUse(event), options);
    const timer = setInterval(() => refresh(), REFRESH_MS);
    return () => {
      listening.abort();
      clearInterval(timer);
      pausedRefresh.set(null);
    };
  }, []);
  return list;
}
