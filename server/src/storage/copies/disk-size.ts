// From SQLite's file format, for its default page size.
const PAGE = 4096;
const OVERFLOW_PER_PAGE = PAGE - 4;
const MOST_IN_ROW = PAGE - 35;
const LEAST_IN_ROW = 489;
/** The job's id and state, and the row's header. */
const ROW_BYTES = 60;

/** The room that a copy takes among others of its size. A row is not split, so one of 2.1 KB takes a whole page. */
export function onDisk(bytes: number): number {
  const whole = bytes + ROW_BYTES;
  const left = whole <= MOST_IN_ROW ? whole : LEAST_IN_ROW + ((whole - LEAST_IN_ROW) % OVERFLOW_PER_PAGE);
  const inRow = left <= MOST_IN_ROW ? left : LEAST_IN_ROW;
  const overflowPages = Math.ceil((whole - inRow) / OVERFLOW_PER_PAGE);
  return overflowPages * PAGE + Math.ceil(PAGE / Math.floor(MOST_IN_ROW / inRow));
}
