import type { UseQueryResult } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, ChevronsLeft } from 'lucide-react';
import { useHistoryState } from 'wouter/use-browser-location';
import { changeQueryString, useQueryString } from './location.ts';

/** Kept in the history entry, so that it survives a reload and follows Back. */
interface Trail {
  /** The cursors of the pages walked through to get here. */
  cursors: string[];
  /** False when the walk began at a shared link, where the page number is unknown. */
  fromStart: boolean;
}

interface Props {
  /** `cursor` pins the window on screen, so that Prev returns to it whatever has arrived since. */
  query: UseQueryResult<{ cursor?: string | null; nextCursor: string | null }>;
  firstLabel?: string;
}

function go(cursor: string | null, trail: Trail | null): void {
  changeQueryString({ cursor }, { state: trail });
  scrollTo({ top: 0 });
}

export function Pager({ query: { data: page, isPlaceholderData }, firstLabel = 'First page' }: Props) {
  const { cursor = '' } = useQueryString();
  const { cursors, fromStart } = useHistoryState<Trail | null>() ?? { cursors: [], fromStart: !cursor };
  const previous = cursors.at(-1);
  const next = page?.nextCursor;
  if (!cursor && !next) return null;

  return (
    <nav className="pager" aria-label="Pages">
      {cursor && (
        <button className="button quiet" onClick={() => go(null, null)}>
          <ChevronsLeft /> {firstLabel}
        </button>
      )}
      {fromStart && <span className="muted">Page {cursors.length + 1}</span>}
      <button
        className="button"
        disabled={previous === undefined}
        onClick={() => go(previous ?? null, { cursors: cursors.slice(0, -1), fromStart })}
      >
        <ChevronLeft /> Prev
      </button>
      <button
        className="button"
        disabled={!next}
        aria-disabled={isPlaceholderData || undefined}
        onClick={() =>
          !isPlaceholderData && go(next ?? null, { cursors: [...cursors, page?.cursor ?? cursor], fromStart })
        }
      >
        Next <ChevronRight />
      </button>
    </nav>
  );
}
