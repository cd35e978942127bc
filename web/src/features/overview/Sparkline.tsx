import { formatCount } from '@queue-inspector/shared/wording';
import { Link } from 'wouter';
import { links } from '../../ui/links.ts';
import { verdictKindOf, verdictTones } from '../queues/health.ts';
import type { ItemProps } from './layout.ts';
import { SPARKLINE, sparklinePath } from './sparklinePath.ts';

export function Sparkline({ queue, backlog = [] }: Omit<ItemProps, 'ask'>) {
  const known = backlog.filter((value) => value !== null);
  const course =
    known.length > 0
      ? `from ${formatCount(known[0] ?? 0)} to ${formatCount(known.at(-1) ?? 0)}, peak ${formatCount(Math.max(...known))}`
      : 'no figures';
  const label = `History. Backlog in the last 15 minutes: ${course}`;
  return (
    <Link
      className="sparkline"
      href={links.history(queue.id, { range: '15m' })}
      aria-label={label}
      title={label}
      data-tone={verdictTones[verdictKindOf(queue)]}
    >
      <svg viewBox={`0 0 ${SPARKLINE.width} ${SPARKLINE.height}`} {...SPARKLINE} aria-hidden>
        <path className="baseline" d={`M0 ${SPARKLINE.height}H${SPARKLINE.width}`} />
        <path d={sparklinePath(backlog)} />
      </svg>
    </Link>
  );
}
