import { Badge } from '../../ui/Badge.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { MINUTE } from '../../ui/time.ts';

/** A run that should have begun a while ago must not read as "now" for ever. */
export function NextRun({ at, readAt }: { at: number | null; readAt: number }) {
  if (at === null || readAt - at < MINUTE) return <Moment at={at} show="due" />;
  return (
    <Badge tone="warning">
      <Moment at={at} show="elapsed" /> overdue
    </Badge>
  );
}
