import type { Statistics } from '../../contracts/index.ts';

const DAYS = 30;
const DAY_MS = 86_400_000;

/** The UTC days that statistics cover, oldest first. */
export const listDates = (now: number) =>
  Array.from({ length: DAYS }, (_, index) =>
    new Date(now - (DAYS - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );

/** `counts` has two figures for each date: its processed and its failed runs. */
export const toDays = (dates: string[], counts: number[]): NonNullable<Statistics['daily']>['days'] =>
  dates.map((date, index) => ({
    date,
    processed: counts[2 * index] ?? 0,
    failed: counts[2 * index + 1] ?? 0,
  }));
