const units = { d: 86_400_000, h: 3_600_000, min: 60_000, s: 1000 };

/** In the largest unit that needs no rounding. */
export function exactDuration(ms: number): string {
  const [unit, size] = Object.entries(units).find(([, unitMs]) => ms % unitMs === 0) ?? ['ms', 1];
  return `${ms / size} ${unit}`;
}
