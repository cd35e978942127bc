import { useUtc } from './preferences.ts';
import { createStore } from './store.ts';
import { formatAge, formatDue, formatElapsed, formatExact, isTime, SECOND } from './time.ts';

// One clock for the page: a moment renders again only when its own words change.
const clock = createStore(Date.now());
setInterval(() => clock.set(Date.now()), SECOND);

const wordings = { age: formatAge, due: formatDue, elapsed: formatElapsed };

interface Props {
  at: number | null;
  show?: keyof typeof wordings | 'exact';
}

export function Moment({ at, show = 'age' }: Props) {
  const utc = useUtc();
  const relative = clock.use((now) => wordings[show === 'exact' ? 'age' : show](at ?? now, now));
  if (!isTime(at)) return <span className="muted">unknown</span>;

  const exact = formatExact(at, utc);
  return (
    <time dateTime={new Date(at).toISOString()} title={show === 'exact' ? relative : exact}>
      {show === 'exact' ? exact : relative}
    </time>
  );
}
