import type { Command, Preview } from '@queue-inspector/shared/contracts';
import { formatBytes } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { formatDuration } from '../../ui/time.ts';

interface Props {
  command: Command;
  preview: Preview | undefined;
  onChange: (command: Command) => void;
}

/** Whether a deletion keeps copies, and so whether it can be undone. */
export function CopyChoice({ command, preview, onChange }: Props) {
  const keeps = command.keepCopy !== false;
  const copy = keeps ? preview?.copy : undefined;
  if (command.action === 'obliterate' || copy === null) {
    return <strong>No copy is kept, so the jobs cannot be brought back.</strong>;
  }
  return (
    <div className="choice">
      <label className="cluster">
        <input
          type="checkbox"
          checked={keeps}
          onChange={(event) => onChange({ ...command, keepCopy: event.target.checked })}
        />
        Keep a copy of each job
      </label>
      {copy?.fits === false ? (
        <Notice tone="warning">
          The copies need about {formatBytes(copy.estimatedBytes)}, and there is room for{' '}
          {formatBytes(copy.roomBytes)}. Take fewer jobs, or delete them without a copy.
        </Notice>
      ) : keeps ? (
        <p className="muted">You can undo this{copy && ` for ${formatDuration(copy.keptMs)}`}.</p>
      ) : (
        <p className="strong">Without a copy, the jobs cannot be brought back.</p>
      )}
    </div>
  );
}
