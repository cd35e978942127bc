import { pathConditions, type ScanRequest } from '@queue-inspector/shared/contracts';
import { parseQueryString } from '../../lib/query-string.ts';
import { formatExact, isTime } from '../../lib/time.ts';

const WHERE = 'where.';

export type SearchField = 'text' | 'queue' | 'state' | 'name' | 'error' | 'from' | 'to';

/** A search as the address holds it. A path that is given more than once has a list of values. */
export type SearchParams = Partial<Record<SearchField | 'cause' | 'all' | 'by', string>> & {
  [path: `where.${string}`]: string | string[] | undefined;
};

export type WherePair = [path: string, value: string];

export const whereParam = (path: string) => WHERE + path;

export function parseSearchParams(search: string): SearchParams {
  const entries = Object.entries(parseQueryString(search));
  return Object.fromEntries(
    entries.map(([name, values]) => [name, name.startsWith(WHERE) ? values : values.at(-1)]),
  );
}

export function wherePairs(params: SearchParams): WherePair[] {
  return Object.entries(params).flatMap(([name, values = []]) =>
    name.startsWith(WHERE)
      ? [values].flat().map((value): WherePair => [name.slice(WHERE.length), value])
      : [],
  );
}

export function whereParams(pairs: WherePair[]): SearchParams {
  const byName = Map.groupBy(pairs, ([path]) => whereParam(path));
  return Object.fromEntries(
    [...byName].map(([name, own]) => [name, [...new Set(own.map(([, value]) => value))]]),
  );
}

function toWhere(pairs: WherePair[]): ScanRequest['where'] {
  if (pairs.length === 0) return undefined;
  const repeatsPath = new Set(pairs.map(([path]) => path)).size < pairs.length;
  return repeatsPath ? pairs.map((pair) => Object.fromEntries([pair])) : Object.fromEntries(pairs);
}

const parseTime = (text: string | undefined) => (text && isTime(Number(text)) ? Number(text) : undefined);

/** A cause is known only within one queue's failures. */
export const findCause = ({ queue, cause }: SearchParams) => (queue && cause) || undefined;

/** Null until there is something to look for. A queue or a state alone only says where, unless `all` is set. */
export function toScanRequest(params: SearchParams): ScanRequest | null {
  const { queue, state, text, name, error, all } = params;
  const conditions = {
    text,
    name,
    error,
    where: toWhere(wherePairs(params)),
    from: parseTime(params.from),
    to: parseTime(params.to),
    cause: findCause(params),
  };
  return all || Object.values(conditions).some(Boolean) ? { queue, state, ...conditions } : null;
}

export function describeSearch({ text, name, error, where, from, to }: ScanRequest, utc: boolean): string {
  const conditions = [
    text && `text “${text}”`,
    name && `name “${name}”`,
    error && `error “${error}”`,
    ...pathConditions(where).map(([path, value]) => `${path} = ${value}`),
    from && `from ${formatExact(from, utc)}`,
    to && `to ${formatExact(to, utc)}`,
  ].filter(Boolean);
  return conditions.length > 0 ? `Matching ${conditions.join(', ')}` : 'Every job found';
}
