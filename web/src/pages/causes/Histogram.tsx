import type { Causes } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { useUtc } from '../../lib/preferences.ts';
import { formatDuration, formatExact } from '../../lib/time.ts';

const HEIGHT = 100;
/** A step with one failure must not look like a step with none. */
const LOWEST_BAR = 10;

/** Failures over time. All causes share the axis, and each has a scale of its own. */
export function Histogram({ counts, axis }: { counts: number[]; axis: Causes['axis'] }) {
  const utc = useUtc();
  const peak = Math.max(0, ...counts);
  if (!axis || peak === 0) return null;

  const formatStart = (step: number) => formatExact(axis.from + step * axis.stepMs, utc);
  const describe = (count: number, step: number) =>
    `${plural(count, 'failure')} in the ${formatDuration(axis.stepMs)} from ${formatStart(step)}`;
  return (
    <svg className="histogram" viewBox={`0 0 ${counts.length} ${HEIGHT}`} preserveAspectRatio="none">
      <title>{`At its peak, ${describe(peak, counts.indexOf(peak))}`}</title>
      {counts.map((count, step) => {
        const height = Math.max((count / peak) * HEIGHT, LOWEST_BAR);
        return (
          count > 0 && (
            <rect key={step} x={step + 0.1} y={HEIGHT - height} width={0.8} height={height}>
              <title>{describe(count, step)}</title>
            </rect>
          )
        );
      })}
    </svg>
  );
}
