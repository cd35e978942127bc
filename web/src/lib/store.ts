import { useSyncExternalStore } from 'react';

/** A value outside React. A component renders again only when the part it selects has changed. */
export function createStore<Value>(value: Value) {
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  const useSelected = <Part>(select: (value: Value) => Part): Part =>
    useSyncExternalStore(subscribe, () => select(value));

  return {
    get: () => value,
    set: (next: Value) => {
      value = next;
      for (const listener of listeners) listener();
    },
    use: useSelected,
  };
}
