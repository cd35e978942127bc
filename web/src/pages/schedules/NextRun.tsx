import { toRedisTime } from '../../lib/clock.ts';
import { MINUTE } from '../../lib/time.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Moment } from '../../ui/Moment.tsx';

/** A run that should have begun a while ago must not read as "now" for ever. */
export function NextRun({ at, readAt }: { at: number | null; readAt: number }) {
  if (at === null || toRedisTime(readAt) - at < MINUTE) return <Moment at={at} on="redis" show="due" />;
  return (
    <Badge tone="warning">
      <Moment at={at} on="redis" show="elapsed" /> overdue
    </Badge>
  );
}
