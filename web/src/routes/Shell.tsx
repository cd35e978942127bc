import './shell.css';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { followQueues } from '../api/live.ts';
import { RunningOperations } from '../features/operations/RunningOperations.tsx';
import { Outages } from '../features/queues/Outages.tsx';
import { EnvironmentBanner } from '../features/session/EnvironmentBanner.tsx';
import { useSession } from '../features/session/session.ts';
import { HeldList } from '../ui/HeldList.tsx';
import { focusNeighbour, useHotkey } from '../ui/hotkeys.ts';
import { links } from '../ui/links.ts';
import { Toasts } from '../ui/Toasts.tsx';
import { TopBar } from './TopBar.tsx';

const shortcuts = {
  '/': 'search',
  'j k': 'move',
  x: 'select',
  Enter: 'open',
  Esc: 'close',
  'Ctrl/Cmd K': 'go to',
};

/** The page's own search field if it has one, else the one in the top bar. */
function focusSearch(): void {
  [...document.querySelectorAll<HTMLInputElement>('input[type=search]')].at(-1)?.focus();
}

export function Shell({ children }: { children: ReactNode }) {
  const { version, environment, user } = useSession();
  useEffect(() => followQueues(), []);
  // Some keyboard layouts need Shift for a slash.
  useHotkey('[Shift]+/', focusSearch);
  useHotkey('j', () => focusNeighbour(1));
  useHotkey('k', () => focusNeighbour(-1));

  return (
    <div className="shell">
      {environment && (
        <aside className="environment-bar" aria-label="Environment">
          <EnvironmentBanner />
        </aside>
      )}
      <TopBar />
      <main>
        <Outages />
        <RunningOperations />
        {children}
      </main>
      <footer>
        <ul className="cluster shortcuts" aria-label="Keyboard shortcuts">
          {Object.entries(shortcuts).map(([keys, effect]) => (
            <li key={keys}>
              <kbd>{keys}</kbd> {effect}
            </li>
          ))}
        </ul>
        <span className="signed-in">Signed in as {user.id}</span>
        <span className="dotted">
          <span>
            <Link href={links.connections}>Connections</Link>
          </span>
          <span>Queue Inspector {version}</span>
        </span>
      </footer>
      <HeldList />
      <Toasts />
    </div>
  );
}
