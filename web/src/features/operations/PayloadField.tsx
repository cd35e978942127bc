import { limits } from '@queue-inspector/shared/contracts';
import { useId } from 'react';
import { formatBytes } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';

export const fitsCommand = (payload: string) => payload.length <= limits.editedBytes;

interface Props {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

/** Plain text that is never parsed, so that large integers and the order of keys reach the worker as typed. */
export function PayloadField({ label, value, onChange }: Props) {
  const id = useId();
  return (
    <div className="field">
      <span>
        <label htmlFor={id}>{label}</label>
      </span>
      <textarea
        id={id}
        className="payload-field mono"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      {!fitsCommand(value) && (
        <Notice tone="warning">A payload can be at most {formatBytes(limits.editedBytes)} here.</Notice>
      )}
    </div>
  );
}
