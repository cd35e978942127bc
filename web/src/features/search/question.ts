import { pathConditions, type ScanRequest } from '@queue-inspector/shared/contracts';
import { formatExact, isTime } from '../../ui/time.ts';

/** A search as the address holds it. */
export type SearchParams = Partial<Record<string, string>>;

const WHERE = 'where.';

export const whereParam = (path: string) => WHERE + path;

export function wherePairs(params: SearchParams): [path: string, value: string][] {
  return Object.entries(params).flatMap(([name, value = '']) =>
    name.startsWith(WHERE) ? [[name.slice(WHERE.length), value]] : [],
  );
}

const timeIn = (text: string | undefined) => (text && isTime(Number(text)) ? Number(text) : undefined);

/** A cause is known only within one queue's failures. */
export const causeOf = ({ queue, cause }: SearchParams) => (queue && cause) || undefined;

/** Null until there is something to look for. A queue or a state alone only says where, unless `all` is set. */
export function questionOf(params: SearchParams): ScanRequest | null {
  const { queue, state, text, name, error, all } = params;
  const pairs = wherePairs(params);
  const conditions = {
    text,
    name,
    error,
    where: pairs.length > 0 ? Object.fromEntries(pairs) : undefined,
    from: timeIn(params.from),
    to: timeIn(params.to),
    failing: causeOf(params) ? true : undefined,
  };
  return all || Object.values(conditions).some(Boolean) ? { queue, state, ...conditions } : null;
}

export function describeQuestion({ text, name, error, where, from, to }: ScanRequest, utc: boolean): string {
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
