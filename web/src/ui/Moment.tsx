import { clock, toConsoleTime, toRedisTime } from '../lib/clock.ts';
import { useUtc } from '../lib/preferences.ts';
import { formatAge, formatDue, formatElapsed, formatExact, isTime } from '../lib/time.ts';

const wordings = { age: formatAge, due: formatDue, elapsed: formatElapsed };

interface Props {
  at: number | null;
  show?: keyof typeof wordings | 'exact';
  /** Whose clock `at` is from. A job's times are Redis's, of this `connection`. */
  on?: 'console' | 'redis' | 'browser';
  connection?: string;
}

export function Moment({ at, show = 'age', on = 'console', connection }: Props) {
  const utc = useUtc();
  const relative = clock.use((browser) => {
    const now = { browser, console: toConsoleTime(browser), redis: toRedisTime(browser, connection) }[on];
    return wordings[show === 'exact' ? 'age' : show](at ?? now, now);
  });
  if (!isTime(at)) return <span className="muted">unknown</span>;

  const exact = formatExact(at, utc);
  return (
    <time dateTime={new Date(at).toISOString()} title={show === 'exact' ? relative : exact}>
      {show === 'exact' ? exact : relative}
    </time>
  );
}
