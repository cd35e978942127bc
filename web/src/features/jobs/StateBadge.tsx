import { backends } from '@queue-inspector/shared/backends';
import type { QueueLabel } from '@queue-inspector/shared/contracts';
import { Badge } from '../../ui/Badge.tsx';

export function StateBadge({ queue, state }: { queue: QueueLabel; state: string }) {
  const failed = backends[queue.backend].counters.failed.includes(state);
  return <Badge tone={failed ? 'danger' : 'neutral'}>{state}</Badge>;
}
