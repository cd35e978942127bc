import { useMemo } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { isTime } from '../../lib/time.ts';

/** What a report is to cover. The page's address and the API spell it the same way. */
export interface Choice {
  queues: string[];
  from: number | null;
  to: number | null;
}

function parseTime(text: string | null): number | null {
  return text && isTime(Number(text)) ? Number(text) : null;
}

export function toSearchParams({ queues, from, to }: Choice): URLSearchParams {
  const search = new URLSearchParams(queues.map((id) => ['queue', id]));
  if (from !== null) search.set('from', String(from));
  if (to !== null) search.set('to', String(to));
  return search;
}

export function useChoice() {
  const search = useSearch();
  const choice = useMemo((): Choice => {
    const params = new URLSearchParams(search);
    return {
      queues: [...new Set(params.getAll('queue'))],
      from: parseTime(params.get('from')),
      to: parseTime(params.get('to')),
    };
  }, [search]);
  const change = (changes: Partial<Choice>) =>
    navigate(`${location.pathname}?${toSearchParams({ ...choice, ...changes })}`, { replace: true });
  return [choice, change] as const;
}
