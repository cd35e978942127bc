import type { StateDescriptor } from '@queue-inspector/shared/backends';
import { limits, type Queue } from '@queue-inspector/shared/contracts';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { fetchFirstRows } from '../../api/jobs.ts';
import { useCommandDialog } from '../../features/commands/useCommandDialog.tsx';
import { JobButtons } from '../../features/jobs/JobButtons.tsx';
import { notify } from '../../ui/Toasts.tsx';
import { noSelection, type Selection } from './selection.ts';

interface Props {
  queue: Queue;
  state: StateDescriptor;
  /** Set while one group is shown, whose size is not known here. */
  group?: string;
  selection: Selection;
  onChange: (selection: Selection) => void;
}

export function SelectionBar({ queue, state, group, selection, onChange }: Props) {
  const { ask, dialog } = useCommandDialog();
  const total = queue.states[state.name] ?? 0;
  const reach = Math.min(total, limits.jobsPerCommand);
  const clear = () => onChange(noSelection);
  const widening = useMutation({
    mutationFn: () => fetchFirstRows(queue.id, { state: state.name, group }, reach),
    onSuccess: (rows) => onChange(new Set(rows.map(({ ref }) => ref))),
    onError: (error) => notify('danger', 'The jobs could not be selected', error.message),
  });

  return (
    <section className="selection-bar cluster" aria-label="Selection">
      <output className="strong">
        {selection.size} selected{selection.size === limits.jobsPerCommand && ', the most at a time'}
      </output>
      <span className="muted">The list holds still</span>
      {selection.size < reach && (
        <button className="button quiet" disabled={widening.isPending} onClick={() => widening.mutate()}>
          {group
            ? `Select up to ${limits.jobsPerCommand} of the group`
            : `Select ${total > reach ? 'the first' : 'all'} ${reach}`}
        </button>
      )}
      <div className="cluster">
        <JobButtons
          queue={queue}
          state={state.name}
          onChoose={(choice) =>
            ask({ ...choice, queue, state: state.name, refs: [...selection], onAccepted: clear })
          }
        />
        <button className="button quiet icon" title="Clear the selection" onClick={clear}>
          <X />
        </button>
      </div>
      {dialog}
    </section>
  );
}
