import type { Sample } from '@queue-inspector/shared/adapters';
import { limits, type Queue } from '@queue-inspector/shared/contracts';

export function badgeOf({ counts }: Sample): Queue['badge'] {
  if (counts.failed) return 'failed';
  return (counts.waiting ?? 0) > limits.healthyBacklog ? 'waiting' : 'healthy';
}
