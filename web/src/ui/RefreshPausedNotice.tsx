import { Pause } from 'lucide-react';
import { Moment } from './Moment.tsx';
import { pausedRefresh } from './useIdleRefresh.ts';

const reasons = { pointer: 'under the pointer', use: 'while you move through it' };

/** Says that a list is not refreshing, wherever the page is scrolled to, and without moving it. */
export function RefreshPausedNotice() {
  const paused = pausedRefresh.use((value) => value);
  if (!paused) return null;
  return (
    <aside className="refresh-paused" aria-label="Refresh">
      <Pause />
      <span>
        The list holds still {reasons[paused.by]}. Read <Moment at={paused.readAt} on="browser" />.
      </span>
    </aside>
  );
}
