import type { Action, StateDescriptor } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import { ActionMenu } from '../operations/ActionMenu.tsx';
import { actionTraits, labelOf } from '../operations/actions.ts';
import { useCommandDialog } from '../operations/useCommandDialog.tsx';
import { usePermits } from '../session/session.ts';
import { isCommon, sweepsIn } from './jobActions.ts';

/** Acts on every job of a state. */
export function StateSweeps({ queue, state }: { queue: Queue; state: StateDescriptor }) {
  const { ask, dialog } = useCommandDialog();
  const offered = sweepsIn(state).filter(usePermits(queue));
  const entryFor = (action: Action) => ({
    ...actionTraits[action],
    label: `${labelOf(action, queue)} all`,
    disabled: queue.states[state.name] === 0,
    onChoose: () => ask({ queue, action, state: state.name, sweep: { all: true } }),
  });

  return (
    <>
      {offered
        .filter(isCommon)
        .map(entryFor)
        .map(({ icon: Icon, label, disabled, onChoose }) => (
          <button key={label} className="button quiet" disabled={disabled} onClick={onChoose}>
            <Icon /> {label}
          </button>
        ))}
      <ActionMenu
        label="More"
        isQuiet
        entries={offered.filter((action) => !isCommon(action)).map(entryFor)}
      />
      {dialog}
    </>
  );
}
