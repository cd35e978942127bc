const digits = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

export const isKnown = (value?: number): value is number => Number.isFinite(value);

export function amount(value: number | undefined, unit = '') {
  if (!isKnown(value)) return '–';
  // Rounded down, so that 99.96% does not read as all.
  return unit === '%' ? `${Math.floor(value * 100) / 100}%` : `${digits.format(value)} ${unit}`.trim();
}

/** How `value` stands to `other`. Noise can leave a difference of two readings at or below zero. */
export function ratio(value?: number, other?: number) {
  if (!isKnown(value) || !isKnown(other) || value <= 0 || other <= 0) return '–';
  return value < other ? `${digits.format(other / value)}× less` : `${digits.format(value / other)}× as much`;
}

export const formatTitle = ({ workload, size }) => `\`${workload.name}\`, ${amount(size, workload.of)}`;
