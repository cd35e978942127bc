import { capitalize } from '@queue-inspector/shared/wording';
import { useUtc } from '../lib/preferences.ts';
import { fromInputTime, toInputTime } from '../lib/time.ts';
import { Field, TextInput } from './Fields.tsx';

interface Props {
  /** Times as numbers, or as an address spells them. */
  span: Partial<Record<'from' | 'to', string | number | null>>;
  onChange: (end: 'from' | 'to', at: number | null) => void;
}

/** The two ends of a span, either of which may be blank. */
export function TimeFields({ span, onChange }: Props) {
  const utc = useUtc();
  return (['from', 'to'] as const).map((end) => (
    <Field key={end} label={`${capitalize(end)} (${utc ? 'UTC' : 'local time'})`}>
      <TextInput
        type="datetime-local"
        value={toInputTime(Number(span[end] ?? NaN), utc)}
        onChange={(text) => onChange(end, fromInputTime(text, utc, end))}
      />
    </Field>
  ));
}
