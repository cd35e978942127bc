export type Params = Record<string, string | string[] | number | null | undefined>;

/** A query string with its `?`, leaving out blank values. A list repeats its name. */
export function toQueryString(params: Params): string {
  const search = new URLSearchParams();
  for (const [name, values] of Object.entries(params)) {
    for (const value of [values].flat()) {
      const text = String(value ?? '');
      if (text !== '') search.append(name, text);
    }
  }
  return search.size > 0 ? `?${search}` : '';
}

/** Every value of each name in a query string. */
export function parseQueryString(search: string): Record<string, string[]> {
  const params = new URLSearchParams(search);
  return Object.fromEntries([...params.keys()].map((name) => [name, params.getAll(name)]));
}

/** A part of a path. A `%` that starts no escape stands for itself. */
export function decodeOnce(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}
