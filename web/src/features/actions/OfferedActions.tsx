import type { Action } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import { usePermits } from '../session/session.ts';
import { ActionButtons } from './ActionButtons.tsx';

interface Props {
  queue: Queue | undefined;
  actions: readonly Action[];
  onChoose: (queue: Queue, action: Action) => void;
}

/** A row's buttons. What its backend lacks is left to `Limitations`. */
export function OfferedActions({ queue, actions, onChoose }: Props) {
  const offered = actions.filter(usePermits(queue));
  if (!queue || offered.length === 0) return null;
  return (
    <div className="cluster row-actions">
      <ActionButtons queue={queue} actions={offered} onChoose={(action) => onChoose(queue, action)} />
    </div>
  );
}
