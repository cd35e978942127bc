import './shell.css';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { followQueues } from '../api/live.ts';
import { EnvironmentBanner } from '../features/session/EnvironmentBanner.tsx';
import { useSession } from '../features/session/session.ts';
import { focusNeighbour, useHotkey } from '../lib/hotkeys.ts';
import { links } from '../lib/links.ts';
import { RefreshPausedNotice } from '../ui/RefreshPausedNotice.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { Outages } from './Outages.tsx';
import { RunningOperations } from './RunningOperations.tsx';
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
      <RefreshPausedNotice />
      <Toasts />
    </div>
  );
}
