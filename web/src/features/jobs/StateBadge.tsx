import type { QueueLabel, Row } from '@queue-inspector/shared/contracts';
import { Badge } from '../../ui/Badge.tsx';
import { pickStateTone } from '../queues/health.ts';

interface Props {
  queue: QueueLabel;
  state: string;
  problem?: Row['problem'];
}

export function StateBadge({ queue, state, problem }: Props) {
  if (problem === 'detached') return <Badge tone="warning">detached, was {state}</Badge>;
  return <Badge tone={pickStateTone(queue, state)}>{state}</Badge>;
}
