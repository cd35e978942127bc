import { Pause } from 'lucide-react';
import { Moment } from './Moment.tsx';
import { heldList } from './useQuietRefresh.ts';

const reasons = { pointer: 'under the pointer', use: 'while you move through it' };

/** Says that a list is not refreshing, wherever the page is scrolled to, and without moving it. */
export function HeldList() {
  const held = heldList.use((value) => value);
  if (!held) return null;
  return (
    <aside className="held-list" aria-label="Refresh">
      <Pause />
      <span>
        The list holds still {reasons[held.by]}. Read <Moment at={held.readAt} on="browser" />.
      </span>
    </aside>
  );
}
