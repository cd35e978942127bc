import type { QueueLabel } from '@queue-inspector/shared/contracts';
import { Badge } from '../../ui/Badge.tsx';
import { toneOfState } from '../queues/health.ts';

export function StateBadge({ queue, state }: { queue: QueueLabel; state: string }) {
  return <Badge tone={toneOfState(queue, state)}>{state}</Badge>;
}
