export const SPARKLINE = { width: 96, height: 24 };

/** Below this a backlog is noise, and must not be drawn as tall as a real one. */
const LEAST_SCALE = 10;

/** An SVG path from zero to the peak, broken wherever a value is missing. */
export function sparklinePath(values: readonly (number | null)[]): string {
  const peak = Math.max(LEAST_SCALE, ...values.map((value) => value ?? 0));
  const stepWidth = SPARKLINE.width / Math.max(values.length - 1, 1);
  return values
    .map((value, step) => {
      if (value === null) return '';
      const point = `${(step * stepWidth).toFixed(1)} ${(SPARKLINE.height * (1 - value / peak)).toFixed(1)}`;
      // `h0` leaves a dot where a value stands alone.
      return typeof values[step - 1] === 'number' ? `L${point}` : `M${point}h0`;
    })
    .join('');
}

const STEPS = 30;
const LEAST_BAR = 1.5;

/** A vertical stroke for each value above zero, the last at the right edge. */
export function barsPath(values: readonly (number | null)[], peak: number): string {
  const stepWidth = SPARKLINE.width / (STEPS - 1);
  return values
    .map((value, step) => {
      if (!value) return '';
      const x = SPARKLINE.width - (values.length - 1 - step) * stepWidth;
      return `M${x.toFixed(1)} ${SPARKLINE.height}v-${Math.max((SPARKLINE.height * value) / peak, LEAST_BAR).toFixed(1)}`;
    })
    .join('');
}
