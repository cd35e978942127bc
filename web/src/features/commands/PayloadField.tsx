import { describeOversize, type Detail, limits, measurePayload } from '@queue-inspector/shared/contracts';
import { useId } from 'react';
import { Notice } from '../../ui/Notice.tsx';

type Encoding = Detail['payloadEncoding'];

export const fitsCommand = (payload: string, encoding?: Encoding) =>
  measurePayload(payload, encoding) <= limits.editedBytes;

interface Props {
  label: string;
  value: string;
  encoding?: Encoding;
  onChange: (text: string) => void;
}

/** Plain text that is never parsed, so that large integers and the order of keys reach the worker as typed. */
export function PayloadField({ label, value, encoding, onChange }: Props) {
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
      {!fitsCommand(value, encoding) && (
        <Notice tone="warning">{describeOversize(measurePayload(value, encoding))}</Notice>
      )}
    </div>
  );
}
