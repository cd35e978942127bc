import type { UseQueryResult } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, ChevronsLeft } from 'lucide-react';
import { useHistoryState } from 'wouter/use-browser-location';
import { changeQueryString, useQueryString } from '../lib/location.ts';

/** Kept in the history entry, so that it survives a reload and follows Back. */
interface Trail {
  /** The cursors of the pages walked through to get here. */
  cursors: string[];
  /** False when the walk began at a shared link, where the page number is unknown. */
  fromStart: boolean;
  /** The `nextCursor` that led to each page after the first, by the place of the page before it. */
  ledBy?: string[];
  /** The cursors of the pages that Prev has left, the nearest first. */
  ahead?: string[];
}

interface Props {
  /** `cursor` fixes the window on screen, so that Prev returns to it whatever has arrived since. */
  query: UseQueryResult<{ cursor?: string | null; nextCursor: string | null }>;
  firstLabel?: string;
}

function go(cursor: string | null, trail: Trail | null): void {
  changeQueryString({ cursor }, { state: trail });
  scrollTo({ top: 0 });
}

export function Pager({ query: { data: page, isPlaceholderData }, firstLabel = 'First page' }: Props) {
  const { cursor = '' } = useQueryString();
  const trail = useHistoryState<Trail | null>() ?? { cursors: [], fromStart: !cursor };
  const { cursors, fromStart, ledBy = [], ahead = [] } = trail;
  const previous = cursors.at(-1);
  const next = page?.nextCursor;
  if (!cursor && !next) return null;

  const here = (!isPlaceholderData && page?.cursor) || cursor;
  const goBack = () =>
    go(previous ?? null, { ...trail, cursors: cursors.slice(0, -1), ahead: [here, ...ahead] });
  const goOn = (to: string) => {
    const walked = { ...trail, cursors: [...cursors, here] };
    // The page that was seen before still follows this one, unless this one now ends elsewhere.
    const [seen, ...beyond] = ledBy[cursors.length] === to ? ahead : [];
    if (seen) go(seen, { ...walked, ahead: beyond });
    else go(to, { ...walked, ledBy: [...ledBy.slice(0, cursors.length), to], ahead: [] });
  };

  return (
    <nav className="pager" aria-label="Pages">
      {cursor && (
        <button className="button quiet" onClick={() => go(null, null)}>
          <ChevronsLeft /> {firstLabel}
        </button>
      )}
      {fromStart && <span className="muted">Page {cursors.length + 1}</span>}
      <button className="button" disabled={previous === undefined} onClick={goBack}>
        <ChevronLeft /> Prev
      </button>
      <button
        className="button"
        disabled={!next}
        aria-disabled={isPlaceholderData || undefined}
        onClick={() => next && !isPlaceholderData && goOn(next)}
      >
        Next <ChevronRight />
      </button>
    </nav>
  );
}
