import type { Queue } from '@queue-inspector/shared/contracts';
import { Link } from 'wouter';
import { links } from '../../lib/links.ts';
import { Pattern } from '../causes/Pattern.tsx';
import { fitPattern } from '../causes/wording.ts';

/** Why a queue in trouble is failing. A healthy queue's few failures are left to its causes page. */
export function TopError({ queue: { id, topError, verdict, stale } }: { queue: Queue }) {
  if (!topError || stale || !['failing', 'stuck', 'unknown'].includes(verdict.kind)) return null;
  return (
    <Link className="top-error mono" href={links.causes(id)} title={`Top error: ${topError}`}>
      <span className="line twice">
        <Pattern>{fitPattern(topError)}</Pattern>
      </span>
    </Link>
  );
}
