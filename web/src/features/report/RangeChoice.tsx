import { Field, TextInput } from '../../ui/Fields.tsx';
import { useUtc } from '../../ui/preferences.ts';
import { DAY, fromInputTime, HOUR, toInputTime } from '../../ui/time.ts';
import { useChoice } from './choice.ts';

const presets = [
  { label: 'Last hour', ms: HOUR },
  { label: 'Last 6 hours', ms: 6 * HOUR },
  { label: 'Last 24 hours', ms: DAY },
  { label: 'Last 7 days', ms: 7 * DAY },
];

export function RangeChoice() {
  const [choice, change] = useChoice();
  const utc = useUtc();
  const zone = utc ? 'UTC' : 'local time';
  const time = (end: 'from' | 'to') => ({
    type: 'datetime-local',
    value: toInputTime(choice[end] ?? NaN, utc),
    onChange: (value: string) => change({ [end]: fromInputTime(value, utc) }),
  });

  return (
    <section className="panel report-step" aria-label="Time range">
      <h2>Time range</h2>
      <div className="cluster report-range">
        <Field label={`From (${zone})`}>
          <TextInput {...time('from')} />
        </Field>
        <Field label={`To (${zone})`}>
          <TextInput {...time('to')} />
        </Field>
        {presets.map(({ label, ms }) => (
          <button key={label} className="button" onClick={() => change({ from: Date.now() - ms, to: null })}>
            {label}
          </button>
        ))}
      </div>
      <p className="muted">Left blank, the range ends now and begins an hour before its end.</p>
    </section>
  );
}
