import { createStore } from './store.ts';

/** Storage can be blocked, in which case a choice lasts until the page is closed. */
function withStorage<Result>(access: (storage: Storage) => Result): Result | null {
  try {
    return access(localStorage);
  } catch {
    return null;
  }
}

function preference(name: string) {
  const key = `queue-inspector.${name}`;
  const store = createStore(withStorage((storage) => storage.getItem(key)));
  const choose = (value: string | null) => {
    withStorage((storage) => (value === null ? storage.removeItem(key) : storage.setItem(key, value)));
    store.set(value);
  };
  return { ...store, choose };
}

const zone = preference('zone');
export const useUtc = () => zone.use((name) => name === 'UTC');
export const setUtc = (utc: boolean) => zone.choose(utc ? 'UTC' : null);

const theme = preference('theme');
const applyTheme = () => (document.documentElement.dataset.theme = theme.get() ?? 'system');
applyTheme();

/** Switches to the opposite of the system's theme, or back to following the system. */
export function toggleTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const opposite = system === 'dark' ? 'light' : 'dark';
  theme.choose(theme.get() === opposite ? null : opposite);
  applyTheme();
}
