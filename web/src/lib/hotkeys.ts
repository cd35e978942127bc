import { useEffect, useEffectEvent } from 'react';
import { tinykeys } from 'tinykeys';

const OWNS_ITS_KEYS =
  'input:not([type=checkbox]), select, textarea, [role=dialog], [role=alertdialog], [role=menu]';

const ignore = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.closest(OWNS_ITS_KEYS) !== null;

/** A shortcut of the page, which is silent while a field, a dialog or a menu has the focus. */
export function useHotkey(key: string, action: () => void, enabled = true): void {
  const onPress = useEffectEvent((event: KeyboardEvent) => {
    event.preventDefault();
    action();
  });
  useEffect(
    () => (enabled ? tinykeys(window, { [key]: (event) => onPress(event) }, { ignore }) : undefined),
    [key, enabled],
  );
}

/** The list item that holds the focus. Lists mark items with `data-item`, and each one's main link with `data-open`. */
export const focusedItem = () => document.activeElement?.closest('[data-item]') ?? null;

export function focusNeighbour(step: 1 | -1): void {
  const items = [...document.querySelectorAll('[data-item]')];
  const current = focusedItem();
  const next = items[current ? items.indexOf(current) + step : 0];
  next?.querySelector<HTMLElement>('[data-open]')?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest' });
}
