import type { Operation } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';

export function Progress({ operation: { counts } }: { operation: Operation }) {
  const handled = counts.applied + counts.skipped;
  return (
    <div className="progress">
      <progress aria-label="Progress" value={handled} max={Math.max(counts.requested, 1)} />
      {formatCount(handled)} of {formatCount(counts.requested)}
    </div>
  );
}
