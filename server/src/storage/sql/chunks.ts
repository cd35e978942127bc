/** Keeps a statement's parameters well under any database's limit. */
const ROWS_AT_ONCE = 50;

export function* toChunks<Row>(rows: Row[]): Iterable<Row[]> {
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) yield rows.slice(at, at + ROWS_AT_ONCE);
}
