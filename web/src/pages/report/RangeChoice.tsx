import { DAY, HOUR } from '../../lib/time.ts';
import { TimeFields } from '../../ui/TimeFields.tsx';
import { useChoice } from './choice.ts';

const presets = [
  { label: 'Last hour', ms: HOUR },
  { label: 'Last 6 hours', ms: 6 * HOUR },
  { label: 'Last 24 hours', ms: DAY },
  { label: 'Last 7 days', ms: 7 * DAY },
];

export function RangeChoice() {
  const [choice, change] = useChoice();

  return (
    <section className="panel report-step" aria-label="Time range">
      <h2>Time range</h2>
      <div className="cluster report-range">
        <TimeFields span={choice} onChange={(end, at) => change({ [end]: at })} />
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
