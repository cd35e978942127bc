import type { Action } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import { usePermits } from '../session/session.ts';
import { actionTraits } from './actions.ts';

interface Props {
  queue: Queue;
  actions: readonly Action[];
  onChoose: (action: Action) => void;
}

/** A button for each of the actions that this user may take on this queue. */
export function ActionButtons({ queue, actions, onChoose }: Props) {
  return actions.filter(usePermits(queue)).map((action, place) => {
    const { icon: Icon, verb } = actionTraits[action];
    // Keyed by place, so that the focus stays put when Pause turns into Resume.
    return (
      <button key={place} className="button" onClick={() => onChoose(action)}>
        <Icon /> {verb}
      </button>
    );
  });
}
