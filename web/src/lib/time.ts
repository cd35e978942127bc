export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const units = [
  ['d', DAY],
  ['h', HOUR],
  ['min', MINUTE],
  ['s', SECOND],
] as const;

/** In its largest whole unit. Clocks disagree, so a span below zero counts as none. */
export function formatDuration(ms: number): string {
  const [name, size] = units.find(([, size]) => ms >= size) ?? ['ms', 1];
  return `${Math.floor(Math.max(ms, 0) / size)} ${name}`;
}

export function formatAge(at: number, now: number): string {
  return now - at < SECOND ? 'just now' : `${formatDuration(now - at)} ago`;
}

export function formatElapsed(at: number, now: number): string {
  return now - at < SECOND ? 'under 1 s' : formatDuration(now - at);
}

export function formatDue(at: number, now: number): string {
  return at - now < SECOND ? 'now' : `in ${formatDuration(at - now)}`;
}

const createExactFormat = (timeZone?: string) =>
  new Intl.DateTimeFormat('en-GB', {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
    timeZoneName: 'short',
    timeZone,
  });
const exact = { local: createExactFormat(), utc: createExactFormat('UTC') };

export const isTime = (at: number | null): at is number =>
  at !== null && !Number.isNaN(new Date(at).getTime());

export const formatExact = (at: number, utc: boolean) => exact[utc ? 'utc' : 'local'].format(at);

/** The value of a `datetime-local` input, which knows no zone. */
export function toInputTime(at: number, utc: boolean): string {
  if (!isTime(at)) return '';
  const offset = utc ? 0 : new Date(at).getTimezoneOffset() * MINUTE;
  return new Date(at - offset).toISOString().slice(0, 'YYYY-MM-DDThh:mm'.length);
}

/** The field names a minute. As the end of a span, it takes in all of that minute. */
export function fromInputTime(text: string, utc: boolean, end: 'from' | 'to' = 'from'): number | null {
  const at = Date.parse(utc ? `${text}Z` : text);
  if (!isTime(at)) return null;
  return end === 'to' ? at + MINUTE - 1 : at;
}
