import { useUtc } from './preferences.ts';
import { createStore } from './store.ts';
import { formatAge, formatDue, formatExact, isTime, SECOND } from './time.ts';

// One clock for the page: a moment renders again only when its own words change.
const clock = createStore(Date.now());
setInterval(() => clock.set(Date.now()), SECOND);

interface Props {
  at: number | null;
  show?: 'age' | 'due' | 'exact';
}

export function Moment({ at, show = 'age' }: Props) {
  const utc = useUtc();
  const relative = clock.use((now) => (show === 'due' ? formatDue : formatAge)(at ?? now, now));
  if (!isTime(at)) return <span className="muted">unknown</span>;

  const exact = formatExact(at, utc);
  return (
    <time dateTime={new Date(at).toISOString()} title={show === 'exact' ? relative : exact}>
      {show === 'exact' ? exact : relative}
    </time>
  );
}
