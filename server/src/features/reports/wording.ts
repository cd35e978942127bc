import { DAY, HOUR, MINUTE, SECOND } from '../../lib/time.ts';

const rounded = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });

export const formatRounded = (value: number) => rounded.format(value);

const units = [
  { name: 'd', size: DAY },
  { name: 'h', size: HOUR },
  { name: 'min', size: MINUTE },
];

/** The largest unit that fits into a span. */
export const chooseTimeUnit = (ms: number) =>
  units.find(({ size }) => ms >= size) ?? { name: 's', size: SECOND };

/** "3 h 20 min" */
export function formatDuration(ms: number): string {
  const { name, size } = chooseTimeUnit(ms);
  const rest = chooseTimeUnit(size - 1);
  const restCount = Math.floor((ms % size) / rest.size);
  return `${Math.floor(ms / size)} ${name}${restCount > 0 ? ` ${restCount} ${rest.name}` : ''}`;
}

/** "2026-03-14 09:26:53", in UTC. */
export const formatTime = (at: number) => new Date(at).toISOString().slice(0, 19).replace('T', ' ');
