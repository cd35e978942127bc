import { Badge } from '../../ui/Badge.tsx';
import { toRedisTime } from '../../ui/clock.ts';
import { Moment } from '../../ui/Moment.tsx';
import { MINUTE } from '../../ui/time.ts';

/** A run that should have begun a while ago must not read as "now" for ever. */
export function NextRun({ at, readAt }: { at: number | null; readAt: number }) {
  if (at === null || toRedisTime(readAt) - at < MINUTE) return <Moment at={at} on="redis" show="due" />;
  return (
    <Badge tone="warning">
      <Moment at={at} on="redis" show="elapsed" /> overdue
    </Badge>
  );
}
