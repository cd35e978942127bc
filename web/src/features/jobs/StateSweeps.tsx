import type { StateDescriptor } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import { actionTraits } from '../operations/actions.ts';
import { useCommandDialog } from '../operations/useCommandDialog.tsx';
import { usePermits } from '../session/session.ts';
import { jobActionsIn } from './jobActions.ts';

/** Retry or remove every job of a state. */
export function StateSweeps({ queue, state }: { queue: Queue; state: StateDescriptor }) {
  const { ask, dialog } = useCommandDialog();
  const offered = jobActionsIn(state).filter(usePermits(queue));
  return (
    <>
      {offered.map((action) => {
        const { icon: Icon, verb } = actionTraits[action];
        return (
          <button
            key={action}
            className="button quiet"
            disabled={queue.states[state.name] === 0}
            onClick={() => ask({ queue, action, state: state.name, sweep: { all: true } })}
          >
            <Icon /> {verb} all
          </button>
        );
      })}
      {dialog}
    </>
  );
}
