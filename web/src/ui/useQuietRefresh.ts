import { useEffect, useEffectEvent, useRef } from 'react';
import { createStore } from './store.ts';

const REFRESH_MS = 3000;
/** The focus stays on a row long after the operator has stopped moving through the list. */
const KEYBOARD_HOLD_MS = 10_000;

/** The list that has missed a refresh because it is in use. */
export const heldList = createStore<{ by: 'pointer' | 'keyboard'; readAt: number } | null>(null);

/** Refreshes a list, but not while it is in use. Put the ref on the list's element. */
export function useQuietRefresh<List extends Element = HTMLTableElement>(
  query: { isFetching: boolean; dataUpdatedAt: number; refetch: () => unknown },
  enabled = true,
) {
  const list = useRef<List>(null);
  const input = useRef({ isTouch: matchMedia('(hover: none)').matches, keyAt: -Infinity });

  const findHold = () => {
    const { isTouch, keyAt } = input.current;
    // A tap leaves `:hover` set until the next one.
    if (!isTouch && list.current?.matches(':hover')) return 'pointer';
    const isTyping = performance.now() - keyAt < KEYBOARD_HOLD_MS;
    return isTyping && list.current?.matches(':has(:focus-visible)') ? 'keyboard' : undefined;
  };
  const refresh = useEffectEvent(() => {
    const by = enabled ? findHold() : undefined;
    heldList.set(by ? { by, readAt: query.dataUpdatedAt } : null);
    if (enabled && !by && !document.hidden && !query.isFetching) query.refetch();
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const notePointer = ({ pointerType }: PointerEvent) => (input.current.isTouch = pointerType === 'touch');
    // Esc hands the focus back to a row, and with that the operator has finished.
    const noteKey = ({ key }: KeyboardEvent) =>
      (input.current.keyAt = key === 'Escape' ? -Infinity : performance.now());
    addEventListener('pointerover', notePointer, options);
    addEventListener('keydown', noteKey, options);
    const timer = setInterval(() => refresh(), REFRESH_MS);
    return () => {
      listening.abort();
      clearInterval(timer);
      heldList.set(null);
    };
  }, []);
  return list;
}
