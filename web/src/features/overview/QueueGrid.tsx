import type { Queue } from '@queue-inspector/shared/contracts';
import { useState } from 'react';
import { plural } from '../../ui/format.ts';
import { useCommandDialog } from '../operations/useCommandDialog.tsx';
import { inOrderOf, type View } from './arrange.ts';
import { QueueCard } from './QueueCard.tsx';

/** Many screens' worth. The worst come first, so the rest can wait until somebody asks for them. */
const CARDS_AT_FIRST = 120;

export function QueueGrid({ queues, view }: { queues: Queue[]; view: View }) {
  const { ask, dialog } = useCommandDialog();
  const [showAll, setShowAll] = useState(false);
  // The order that the pointer found, kept until it leaves or the operator asks for another view.
  const [held, setHeld] = useState<{ queues: Queue[]; view: View } | null>(null);
  const ordered = held?.view === view ? inOrderOf(held.queues, queues) : queues;
  const shown = showAll ? ordered : ordered.slice(0, CARDS_AT_FIRST);

  return (
    <>
      <div
        className="queue-grid"
        onPointerMove={() => held?.view !== view && setHeld({ queues, view })}
        onPointerLeave={() => setHeld(null)}
      >
        {shown.map((queue) => (
          <QueueCard key={queue.id} queue={queue} ask={ask} />
        ))}
      </div>
      {shown.length < queues.length && (
        <button className="button show-all" onClick={() => setShowAll(true)}>
          Show all {plural(queues.length, 'queue')}
        </button>
      )}
      {dialog}
    </>
  );
}
